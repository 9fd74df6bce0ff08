export default {
  forbidden: [
    { name: "no-circle-of-imports", severity: "error", from: {}, to: { circular: true } },
    {
      name: "no-dialog-knows-another",
      severity: "error",
      from: { path: "^www/views/dialogs/", pathNot: "^www/views/dialogs/index" },
      to: { path: "^www/views/dialogs/", pathNot: "^www/views/dialogs/(kinds|import)" },
    },
    {
      name: "nothing-knows-the-element",
      severity: "error",
      from: { pathNot: "^www/element/" },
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
