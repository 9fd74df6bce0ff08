/** Asks the browser not to clear this site's storage when it runs short of room. An insecure page cannot ask. */
export function askToKeepStorage(): void {
  void (navigator.storage as StorageManager | undefined)?.persist().catch(() => {});
}
