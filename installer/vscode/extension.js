// Starts `likho lsp`, which does all the rest.
const { window, workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = async () => {
  const settings = workspace.getConfiguration("likho");
  client = new LanguageClient(
    "likho",
    "Likho",
    { command: settings.get("path"), args: ["lsp"] },
    { documentSelector: settings.get("documents").map((language) => ({ language })) },
  );
  await client.start();
  // VS Code would show the 21 languages as a row of buttons too narrow to read.
  client.onRequest("window/showMessageRequest", async ({ message, actions }) => {
    const title = await window.showQuickPick(actions.map((action) => action.title), { title: message });
    return title ? { title } : null;
  });
};

exports.deactivate = () => client?.stop();
