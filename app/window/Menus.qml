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
    required property FormDialog exporter
    required property FileActions files
    required property FormDialog importer
    readonly property Manual manual: Manual {}
    readonly property Playback playback: workspace.playback
    required property Preferences preferences
    readonly property SceneView scene: bench.scene
    readonly property Selection selection: workspace.selection
    required property Workspace workspace

    signal findRequested
    signal problemsRequested
    signal quitRequested

    background: TitleBar {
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

        Command { keys: "Ctrl+N"; text: qsTr("New"); onTriggered: menus.files.newScenario() }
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
        Sheet {
            title: qsTr("Examples")

            Command { text: qsTr("Example: the village"); onTriggered: menus.files.openExample("village") }
            Command { text: qsTr("Example: a court"); onTriggered: menus.files.openExample("court") }
            Command { text: qsTr("Example: a starship"); onTriggered: menus.files.openExample("starship") }
            Command { text: qsTr("Example: a theft at the manor"); onTriggered: menus.files.openExample("manor") }
            Command { text: qsTr("Example: an office rumour"); onTriggered: menus.files.openExample("office") }
            Command { text: qsTr("Example: a murder to solve"); onTriggered: menus.files.openExample("mystery") }
        }
        MenuSeparator {}
        Command { keys: "Ctrl+S"; text: qsTr("Save"); onTriggered: menus.files.save() }
        Command { keys: "Ctrl+Shift+S"; text: qsTr("Save As…"); onTriggered: menus.files.saveAs() }
        Command { text: qsTr("Save This Moment as a Scenario…"); onTriggered: menus.files.saveMoment() }
        MenuSeparator {}
        Command { keys: "Ctrl+I"; text: qsTr("Import a Cast or a Map…"); onFollowed: menus.importer.open() }
        Command { keys: "Ctrl+E"; text: qsTr("Export Stories, Cast or Recording…"); onFollowed: menus.exporter.open() }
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
        Command { keys: "Ctrl+V"; text: qsTr("Paste People or Names"); onTriggered: menus.cast.paste() }
        Command { enabled: menus.selection.headcount > 0 || menus.selection.isShape; keys: "Ctrl+D"; text: qsTr("Duplicate"); onTriggered: menus.cast.duplicate() }
        Command { enabled: (menus.selection.headcount > 0 && !menus.selection.isStory) || menus.selection.isShape; keys: "Del"; text: qsTr("Delete"); onTriggered: menus.cast.remove() }
        MenuSeparator {}
        Command { keys: "Ctrl+A"; text: qsTr("Select Everybody"); onTriggered: menus.cast.selectAll() }
        Command { keys: "Esc"; text: qsTr("Lift the Lure, or Select Nothing"); onTriggered: menus.scene.escape() }
        Command { keys: "Ctrl+K"; text: qsTr("Find…"); onTriggered: menus.findRequested() }
        Command { keys: "Ctrl+F"; text: qsTr("Filter Stories"); onFollowed: menus.bench.timeline.focusFilter() }
    }
    Sheet {
        title: qsTr("&View")

        Command { keys: "Ctrl+1"; text: qsTr("Relationships"); ticked: menus.bench.showsOnly("graph"); onTriggered: menus.bench.show(["graph"]) }
        Command { keys: "Ctrl+2"; text: qsTr("Rules"); ticked: menus.bench.showsOnly("rules"); onTriggered: menus.bench.show(["rules"]) }
        Command { keys: "Ctrl+3"; text: qsTr("Rules Beside the Graph"); ticked: menus.bench.shows("graph") && menus.bench.shows("rules"); onTriggered: menus.bench.show(["graph", "rules"]) }
        Command { keys: "Ctrl+4"; text: qsTr("Study, or Find a Run Where…"); ticked: menus.bench.shows("study"); onTriggered: menus.bench.show(["study"]) }
        Command { keys: "Ctrl+5"; text: qsTr("Who Knows What"); ticked: menus.bench.shows("knowledge"); onTriggered: menus.bench.show(["knowledge"]) }
        Command { keys: "Ctrl+Shift+M"; text: qsTr("Problems"); onTriggered: menus.problemsRequested() }
        MenuSeparator {}
        Command { keys: "T"; text: qsTr("The Scenario at Its Start"); ticked: !menus.workspace.showsNow; onTriggered: menus.workspace.showsNow = ticked }
        Command { enabled: menus.workspace.viewerName !== ""; keys: "B"; text: qsTr("As the Selected Person Sees It"); ticked: menus.workspace.showsBeliefs; onTriggered: menus.workspace.showsBeliefs = !ticked }
        Command { keys: "D"; text: qsTr("Director"); ticked: menus.scene.directs; onTriggered: menus.bench.scenePanel.toggleDirector() }
        Command { enabled: ticked || menus.selection.isPerson; keys: "C"; text: qsTr("Follow with the Camera"); ticked: menus.scene.follows; onTriggered: ticked ? menus.scene.fit() : menus.scene.follows = true }
        Command { keys: "Ctrl+0"; text: qsTr("Show the Whole Stage and Graph"); onTriggered: { menus.scene.fit(); menus.bench.graph.view.fit(); } }
        MenuSeparator {}
        Command { text: qsTr("Light Theme"); ticked: !menus.preferences.dark; onTriggered: menus.preferences.dark = ticked }
    }
    Sheet {
        title: qsTr("&Cast")

        Command { keys: "Ctrl+Shift+N"; text: qsTr("Add Person"); onTriggered: menus.bench.reveal("graph"); onFollowed: menus.bench.graph.view.addPerson() }
        Command { enabled: menus.selection.isPerson && menus.bench.shows("graph") || menus.selection.isShape; keys: "F2"; text: qsTr("Rename"); onFollowed: menus.selection.namingRequested() }
        Command { enabled: menus.selection.headcount > 1; keys: "Ctrl+L"; text: qsTr("Connect the Selected"); onTriggered: menus.cast.connectSelected() }
        MenuSeparator {}
        Command { enabled: menus.selection.headcount > 0; keys: "P"; text: qsTr("Pin or Unpin in the Graph"); onTriggered: menus.cast.togglePinned() }
        Command { keys: "Ctrl+T"; text: qsTr("Tidy the Graph"); onTriggered: menus.bench.graph.graphContent.tidy() }
    }
    Sheet {
        title: qsTr("&Run")

        Command { keys: "Space"; text: menus.playback.playing ? qsTr("Pause") : qsTr("Play"); onTriggered: menus.playback.playing = !menus.playback.playing }
        Command { keys: "."; text: qsTr("Step"); onTriggered: menus.playback.step() }
        Command { keys: "F"; text: qsTr("Change Speed"); onTriggered: menus.playback.cycleSpeed() }
        Command { keys: "N"; text: qsTr("Skip to the Next Story"); onTriggered: menus.playback.skipToNextStory() }
        Command { keys: ","; text: qsTr("Rewind Ten Seconds"); onTriggered: menus.playback.windBy(-10) }
        Command { enabled: menus.playback.replaying; keys: "End"; text: qsTr("Go to the End"); onTriggered: menus.playback.windToEnd() }
        Command { keys: "Ctrl+R"; text: qsTr("Restart"); onTriggered: menus.workspace.restart(false) }
        Command { keys: "Ctrl+Shift+R"; text: qsTr("Restart with the Same Lure"); onTriggered: menus.workspace.restart(true) }
        MenuSeparator {}
        Command { enabled: menus.selection.isStory; keys: "R"; text: qsTr("Watch the Story Again"); onTriggered: menus.workspace.watchStoryAgain() }
        Command { keys: "I"; text: qsTr("What If…"); onTriggered: menus.workspace.askWhatIf() }
        Command { enabled: menus.selection.isStory; keys: "Ctrl+B"; text: qsTr("Star the Story"); onTriggered: menus.playback.toggleStar(menus.selection.story) }
        MenuSeparator {}
        Command { keys: "L"; text: qsTr("Lure Tool"); ticked: menus.scene.tool === SceneView.Lure; onTriggered: menus.scene.tool = SceneView.Lure }
        Command { keys: "S"; text: qsTr("Select Tool"); ticked: menus.scene.tool === SceneView.Select; onTriggered: menus.scene.tool = SceneView.Select }
        Command { keys: "W"; text: qsTr("Wall Tool"); ticked: menus.scene.tool === SceneView.Wall; onTriggered: menus.scene.tool = SceneView.Wall }
        Command { keys: "O"; text: qsTr("Lure Only the Selected"); ticked: menus.scene.luresOnlySelected; onTriggered: menus.scene.luresOnlySelected = !ticked }
        MenuSeparator {}
        Command { enabled: menus.selection.isPerson; keys: "Ctrl+P"; text: qsTr("Play as the Selected Person"); onTriggered: menus.workspace.play.playSelected() }
        Command { enabled: menus.workspace.play.active; keys: "H"; text: qsTr("Hide What the Player Cannot Know"); ticked: menus.workspace.play.blind; onTriggered: menus.workspace.play.blind = !ticked }
        Command { enabled: menus.workspace.play.active; keys: "Ctrl+Shift+P"; text: qsTr("Stop Playing"); onTriggered: menus.workspace.play.stop() }
    }
    Sheet {
        title: qsTr("&Help")

        Command { keys: "F1"; text: qsTr("Five-Minute Tutorial"); onTriggered: menus.manual.show("tutorial") }
        Command { text: qsTr("Manual: the Window"); onTriggered: menus.manual.show("window") }
        Command { text: qsTr("Manual: the Rule Language"); onTriggered: menus.manual.show("rules") }
        Command { text: qsTr("Manual: Studies"); onTriggered: menus.manual.show("studies") }
        Command { text: qsTr("About Hearsay"); onTriggered: menus.workspace.notice.tell(qsTr("Hearsay %1. Space causes story.").arg(menus.manual.version)) }
    }
}
