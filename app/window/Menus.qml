pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Hearsay
import HearsayApp

MenuBar {
    id: menus

    required property Workbench bench
    readonly property CastActions cast: workspace.cast
    readonly property Document document: workspace.document
    required property ExportDialog exporter
    required property FileActions files
    readonly property GraphView graph: bench.graph.view
    required property FormDialog importer
    readonly property Manual manual: Manual {}
    required property FormDialog nights
    required property FormDialog party
    required property PictureDialog pictures
    readonly property Playback playback: workspace.playback
    required property Preferences preferences
    readonly property SceneView scene: bench.scene
    readonly property Selection selection: workspace.selection
    required property Workspace workspace

    signal findRequested
    signal problemsRequested
    signal quitRequested

    background: TitleBar {
        preferences: menus.preferences
        workspace: menus.workspace

        onFindRequested: menus.findRequested()
        onProblemsRequested: menus.problemsRequested()
    }
    delegate: MenuBarItem {
        id: heading

        implicitHeight: 38

        background: Rectangle {
            color: Theme.raised
            visible: heading.highlighted
        }
    }

    Sheet {
        title: qsTr("&File")

        NewWorldMenu { files: menus.files; firstKeys: "Ctrl+N" }
        Command { keys: "Ctrl+O"; text: qsTr("Open…"); onTriggered: menus.files.open() }
        Sheet {
            enabled: menus.preferences.recentFiles.length > 0
            title: qsTr("Open Recent")
            width: 520

            Repeater {
                model: menus.preferences.recentFiles

                Command {
                    required property string modelData

                    text: modelData

                    onFollowed: menus.files.openFile(modelData)
                }
            }
        }
        ExampleMenu { files: menus.files }
        MenuSeparator {}
        Command { keys: "Ctrl+S"; text: qsTr("Save"); onTriggered: menus.files.save() }
        Command { keys: "Ctrl+Shift+S"; text: qsTr("Save As…"); onTriggered: menus.files.saveAs() }
        Command { text: qsTr("Save This Moment as a World…"); onTriggered: menus.files.saveMoment() }
        MenuSeparator {}
        Command { keys: "Ctrl+I"; text: qsTr("Import a Cast or a Map…"); onFollowed: menus.importer.open() }
        Command { text: qsTr("Import a Folder of Notes…"); onFollowed: menus.files.importFolder() }
        Command { text: qsTr("Match Portraits by Name…"); onFollowed: menus.pictures.matchPortraits() }
        Command { keys: "Ctrl+E"; text: qsTr("Export Stories, Handouts or a Picture…"); onFollowed: menus.exporter.open() }
        Command { text: qsTr("Print…"); onFollowed: menus.exporter.openToPrint() }
        MenuSeparator {}
        Command { text: qsTr("Between Game Nights…"); onFollowed: menus.nights.open() }
        Command { text: qsTr("Make a Mystery Party…"); onFollowed: menus.party.open() }
        MenuSeparator {}
        Command { keys: "Ctrl+Q"; text: qsTr("Quit"); onTriggered: menus.quitRequested() }
    }
    Sheet {
        title: qsTr("&Edit")

        Command { enabled: menus.document.canUndo; keys: "Ctrl+Z"; text: qsTr("Undo"); onTriggered: menus.document.undo() }
        Command { enabled: menus.document.canRedo; keys: "Ctrl+Shift+Z"; text: qsTr("Redo"); onTriggered: menus.document.redo() }
        MenuSeparator {}
        Command { enabled: menus.selection.headcount > 0 && !menus.selection.isStory && !menus.selection.isPair; keys: "Ctrl+X"; text: qsTr("Cut"); onTriggered: menus.cast.cut() }
        Command { enabled: menus.selection.headcount > 0; keys: "Ctrl+C"; text: qsTr("Copy"); onTriggered: menus.cast.copy() }
        Command { keys: "Ctrl+V"; text: qsTr("Paste People, Names or a Picture"); onTriggered: menus.pictures.paste() || menus.cast.paste() }
        Command { enabled: menus.selection.headcount > 0 || menus.selection.isShape; keys: "Ctrl+D"; text: qsTr("Duplicate"); onTriggered: menus.cast.duplicate() }
        Command { enabled: (menus.selection.headcount > 0 && !menus.selection.isStory) || menus.selection.isShape || menus.selection.isItem; keys: "Del"; text: qsTr("Delete"); onTriggered: menus.cast.remove() }
        MenuSeparator {}
        Command { keys: "Ctrl+Shift+N"; text: qsTr("Add a Person"); onTriggered: menus.bench.reveal("graph"); onFollowed: menus.graph.addPerson(false) }
        Command { keys: "Ctrl+G"; text: qsTr("Add a Faction"); onTriggered: menus.bench.reveal("graph"); onFollowed: menus.graph.addFaction(false) }
        Command { keys: "Ctrl+H"; text: qsTr("Add a Secret"); onTriggered: menus.bench.reveal("graph"); onFollowed: menus.graph.addSecret(false) }
        Command { keys: "Ctrl+M"; text: qsTr("Add a Note"); onTriggered: menus.bench.reveal("graph"); onFollowed: menus.graph.addNote(false) }
        Command { enabled: menus.selection.headcount > 1; keys: "Ctrl+L"; text: qsTr("Connect the Selected"); onTriggered: menus.bench.reveal("graph"); onFollowed: menus.graph.connectSelected() }
        Command { enabled: (menus.selection.isPerson || menus.selection.isItem) && menus.bench.shows("graph") || menus.selection.isShape; keys: "F2"; text: qsTr("Rename"); onFollowed: menus.selection.namingRequested() }
        Command { keys: "Ctrl+T"; text: qsTr("Tidy the Graph"); onTriggered: menus.bench.graph.graphContent.tidy() }
        Command { enabled: menus.selection.headcount > 0; keys: "Ctrl+Shift+T"; text: qsTr("Pin, so That Tidying Leaves Them"); onTriggered: menus.cast.togglePinned() }
        MenuSeparator {}
        Command { keys: "Ctrl+A"; text: qsTr("Select Everybody"); onTriggered: menus.cast.selectAll() }
        Command { keys: "Esc"; text: qsTr("Let Go, or Select Nothing"); onTriggered: menus.scene.escape() }
        Command { keys: "Ctrl+K"; text: qsTr("Find…"); onTriggered: menus.findRequested() }
        Command { keys: "Ctrl+F"; text: qsTr("Filter Stories"); onFollowed: menus.bench.timeline.focusFilter() }
    }
    Sheet {
        title: qsTr("&View")

        Command { keys: "Ctrl+1"; text: qsTr("Relationships"); ticked: menus.bench.showsOnly("graph"); onTriggered: menus.bench.show(["graph"]) }
        Command { keys: "Ctrl+2"; text: qsTr("Plots"); ticked: menus.bench.showsOnly("rules"); onTriggered: menus.bench.show(["rules"]) }
        Command { keys: "Ctrl+3"; text: qsTr("Plots Beside the Graph"); ticked: menus.bench.shows("graph") && menus.bench.shows("rules"); onTriggered: menus.bench.show(["graph", "rules"]) }
        Command { keys: "Ctrl+4"; text: qsTr("Study, or Find a Run Where…"); ticked: menus.bench.shows("study"); onTriggered: menus.bench.show(["study"]) }
        Command { keys: "Ctrl+5"; text: qsTr("Who Knows What"); ticked: menus.bench.shows("knowledge"); onTriggered: menus.bench.show(["knowledge"]) }
        Command { keys: "Ctrl+J"; text: qsTr("Details"); ticked: menus.preferences.showsDetails; onTriggered: menus.preferences.showsDetails = !ticked }
        Command { keys: "Ctrl+Shift+M"; text: qsTr("Problems"); onTriggered: menus.problemsRequested() }
        MenuSeparator {}
        Command { keys: "Ctrl+Shift+W"; text: qsTr("As I Wrote It, Before Any Story"); ticked: !menus.workspace.showsNow; onTriggered: menus.workspace.showsNow = ticked }
        Command { enabled: menus.workspace.viewerName !== ""; keys: "Ctrl+Shift+B"; text: qsTr("As the Selected Person Sees It"); ticked: menus.workspace.showsBeliefs; onTriggered: menus.workspace.showsBeliefs = !ticked }
        Command { keys: "Ctrl+Shift+D"; text: qsTr("Follow the Story"); ticked: menus.scene.directs; onTriggered: menus.bench.scenePanel.toggleDirector() }
        Command { enabled: ticked || menus.selection.isPerson; keys: "Ctrl+Shift+C"; text: qsTr("Follow the Selected Person"); ticked: menus.scene.follows; onTriggered: ticked ? menus.scene.fit() : menus.scene.follows = true }
        Command { keys: "Ctrl+0"; text: qsTr("Show the Whole Stage and Graph"); onTriggered: { menus.scene.fit(); menus.graph.fit(); } }
        Sheet {
            title: qsTr("In the Scene")

            Command { text: qsTr("Show Names"); ticked: menus.scene.showsNames; onTriggered: menus.scene.showsNames = !ticked }
            Command { text: qsTr("Show Captions"); ticked: menus.scene.showsCaptions; onTriggered: menus.scene.showsCaptions = !ticked }
            Command { text: qsTr("Show What the Selected Person Sees"); ticked: menus.scene.showsSight; onTriggered: menus.scene.showsSight = !ticked }
            Command { text: qsTr("Show Where Each Is Heading"); ticked: menus.scene.showsGuides; onTriggered: menus.scene.showsGuides = !ticked }
            Command { text: qsTr("Show Where People Can Walk"); ticked: menus.scene.showsNavmesh; onTriggered: menus.scene.showsNavmesh = !ticked }
            Command { text: qsTr("Show the Frame Rate"); ticked: menus.scene.showsRate; onTriggered: menus.scene.showsRate = !ticked }
        }
        MenuSeparator {}
        Command { text: qsTr("Light Theme"); ticked: !menus.preferences.dark; onTriggered: menus.preferences.dark = ticked }
    }
    Sheet {
        title: qsTr("&Run")

        Command { keys: "Space"; text: menus.playback.playing ? qsTr("Pause") : qsTr("Play"); onTriggered: menus.playback.playing = !menus.playback.playing }
        Command { keys: "Ctrl+."; text: qsTr("Step"); onTriggered: menus.playback.step() }
        Command { keys: "Ctrl+Shift+F"; text: qsTr("Change Speed"); onTriggered: menus.playback.cycleSpeed() }
        Command { keys: "Alt+Right"; text: qsTr("Skip to the Next Story"); onTriggered: menus.playback.skipToNextStory() }
        Sheet {
            title: qsTr("Skip Time")

            Command { text: qsTr("An Hour"); onTriggered: menus.playback.skipHours(1) }
            Command { enabled: menus.playback.hasClock; text: qsTr("Until Morning"); onTriggered: menus.playback.skipToMorning() }
            Command { text: qsTr("A Day"); onTriggered: menus.playback.skipHours(24) }
        }
        Command { keys: "Alt+Left"; text: qsTr("Rewind Ten Seconds"); onTriggered: menus.playback.windBy(-10) }
        Command { enabled: menus.playback.replaying; keys: "Alt+End"; text: qsTr("Go to the End"); onTriggered: menus.playback.windToEnd() }
        Command { keys: "Ctrl+R"; text: qsTr("Restart"); onTriggered: menus.workspace.restart(false) }
        Command { keys: "Ctrl+Shift+R"; text: qsTr("Restart, with the Pointer as It Moved"); onTriggered: menus.workspace.restart(true) }
        MenuSeparator {}
        Command { enabled: menus.selection.isStory; keys: "Ctrl+Shift+A"; text: qsTr("Watch the Story Again"); onTriggered: menus.workspace.watchStoryAgain() }
        Command { keys: "Ctrl+Shift+I"; text: qsTr("What If…"); onTriggered: menus.workspace.askWhatIf() }
        Command { enabled: menus.selection.isStory; keys: "Ctrl+B"; text: qsTr("Star the Story"); onTriggered: menus.playback.toggleStar(menus.selection.story) }
        MenuSeparator {}
        Command { keys: "Ctrl+Shift+L"; text: qsTr("The Pointer Leads the Crowd"); ticked: menus.scene.tool === SceneView.Lure; onTriggered: menus.scene.tool = SceneView.Lure }
        Command { keys: "Ctrl+Shift+E"; text: qsTr("The Pointer Picks and Moves"); ticked: menus.scene.tool === SceneView.Select; onTriggered: menus.scene.tool = SceneView.Select }
        Command { keys: "Ctrl+Shift+O"; text: qsTr("Lead Only the Selected"); ticked: menus.scene.luresOnlySelected; onTriggered: menus.scene.luresOnlySelected = !ticked }
        MenuSeparator {}
        Command { enabled: menus.selection.isPerson; keys: "Ctrl+P"; text: qsTr("Play as the Selected Person"); onTriggered: menus.workspace.play.playSelected() }
        Command { enabled: menus.workspace.play.active; keys: "Ctrl+Shift+H"; text: qsTr("Hide What the Player Cannot Know"); ticked: menus.workspace.play.blind; onTriggered: menus.workspace.play.blind = !ticked }
        Command { enabled: menus.workspace.play.active; keys: "Ctrl+Shift+P"; text: qsTr("Stop Playing"); onTriggered: menus.workspace.play.stop() }
    }
    Sheet {
        title: qsTr("&Help")

        Command { text: qsTr("Welcome"); onTriggered: menus.preferences.showsWelcome = true }
        Command { keys: "F1"; text: qsTr("Begin Here: from Notes to Handouts"); onTriggered: menus.manual.show("start") }
        Command { text: qsTr("Tutorial"); onTriggered: menus.manual.show("tutorial") }
        Command { text: qsTr("Manual: All Pages"); onTriggered: menus.manual.show("README") }
        Command { text: qsTr("Manual: the Window"); onTriggered: menus.manual.show("window") }
        Command { text: qsTr("Manual: Plots"); onTriggered: menus.manual.show("plots") }
        Command { text: qsTr("Manual: the Rule Language"); onTriggered: menus.manual.show("rules") }
        Command { text: qsTr("Manual: Studies"); onTriggered: menus.manual.show("studies") }
        Command { text: qsTr("About Hearsay"); onTriggered: menus.workspace.notice.tell(qsTr("Hearsay %1. Space causes story.").arg(menus.manual.version)) }
    }
}
