export default {
  forbidden: [
    { name: "no-circle-of-imports", severity: "error", from: {}, to: { circular: true } },
    {
      name: "no-dialog-knows-another",
      severity: "error",
      from: { path: "^www/dialogs/", pathNot: "^www/dialogs/index" },
      to: { path: "^www/dialogs/", pathNot: "^www/dialogs/(kinds|bringing)" },
    },
    {
      name: "only-the-element-knows-the-app",
      severity: "error",
      from: { pathNot: "^www/(app|element)/" },
      to: { path: "^www/app/" },
    },
  ],
  options: {
    includeOnly: "^www",
    tsConfig: { fileName: "tsconfig.json" },
    // So that imports of types count too.
    tsPreCompilationDeps: true,
  },
};
