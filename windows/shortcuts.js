// Makes or removes the game's shortcuts: cscript shortcuts.js make|remove FOLDER START_MENU

var shell = new ActiveXObject("WScript.Shell");
var files = new ActiveXObject("Scripting.FileSystemObject");
var action = WScript.Arguments.Item(0);
var folder = WScript.Arguments.Item(1);
var startMenu = WScript.Arguments.Item(2);
var places = [shell.SpecialFolders.Item("Desktop"), startMenu];

try {
  for (var i = 0; i < places.length; i++) {
    var path = places[i] + "\\The Sock Game.lnk";
    if (action === "make") {
      var link = shell.CreateShortcut(path);
      link.TargetPath = folder + "\\Scripts\\pythonw.exe"; // This one opens no console.
      link.Arguments = "-m sockgame";
      link.WorkingDirectory = folder;
      link.IconLocation = folder + "\\sockgame.ico,0";
      link.Save();
    } else if (files.FileExists(path)) {
      files.DeleteFile(path);
    }
  }
} catch (error) {
  WScript.Quit(1); // Or cscript would report success.
}
