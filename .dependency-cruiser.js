export default {
  forbidden: [
    { name: "no-circle-of-files", severity: "error", from: {}, to: { circular: true } },
    { name: "no-circle-of-folders", severity: "error", scope: "folder", from: {}, to: { circular: true } },
    {
      name: "no-dialog-knows-another",
      severity: "error",
      from: { path: "^www/views/dialogs/([^/]+)", pathNot: "^www/views/dialogs/index" },
      to: { path: "^www/views/dialogs/", pathNot: "^www/views/dialogs/(kinds|props|import/|$1/)" },
    },
    {
      name: "only-the-pages-know-the-element",
      severity: "error",
      from: { pathNot: "^www/(element|page)/" },
      to: { path: "^www/element/" },
    },
  ],
  options: {
    includeOnly: "^www",
    tsConfig: { fileName: "tsconfig.json" },
    // So that imports of types count too.
    tsPreCompilationDeps: true,
  },
};
