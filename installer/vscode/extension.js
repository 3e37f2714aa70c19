// Starts `likho lsp`, which does all the rest.
const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const settings = workspace.getConfiguration("likho");
  client = new LanguageClient(
    "likho",
    "Likho",
    { command: settings.get("path"), args: ["lsp"] },
    { documentSelector: settings.get("documents").map((language) => ({ language })) },
  );
  return client.start();
};

exports.deactivate = () => client?.stop();
