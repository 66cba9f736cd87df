import QtQuick
import QtQuick.Controls.Basic
import Hearsay
import HearsayApp

MenuBar {
    id: menus

    required property FileActions files
    required property GraphView graph
    required property SceneView scene
    required property Workspace workspace

    signal quitRequested

    component Sheet: Menu {
        padding: 1
        width: 250
    }

    background: Rectangle {
        color: Theme.window

        Row {
            anchors.centerIn: parent
            spacing: 8

            PlainLabel {
                font.pixelSize: 14
                font.weight: Font.DemiBold
                text: menus.workspace.document.title
            }
            Hint {
                text: qsTr("edited")
                visible: menus.workspace.document.modified
                y: 2
            }
        }
    }
    delegate: MenuBarItem {
        id: heading

        implicitHeight: 36

        background: Rectangle {
            color: Theme.raised
            visible: heading.highlighted
        }
    }

    Sheet {
        title: qsTr("&File")

        Command { keys: "Ctrl+N"; text: qsTr("New"); onTriggered: menus.files.newScenario() }
        Command { keys: "Ctrl+O"; text: qsTr("Open…"); onTriggered: menus.files.open() }
        Command { keys: "Ctrl+S"; text: qsTr("Save"); onTriggered: menus.files.save() }
        Command { keys: "Ctrl+Shift+S"; text: qsTr("Save As…"); onTriggered: menus.files.saveAs() }
        Command { keys: "Ctrl+E"; text: qsTr("Export Stories…"); onTriggered: menus.files.exportStories() }
        MenuSeparator {}
        Command { text: qsTr("Example: the village"); onTriggered: menus.files.openExample("village") }
        Command { text: qsTr("Example: a theft at the manor"); onTriggered: menus.files.openExample("manor") }
        Command { text: qsTr("Example: an office rumour"); onTriggered: menus.files.openExample("office") }
        MenuSeparator {}
        Command { keys: "Ctrl+Q"; text: qsTr("Quit"); onTriggered: menus.quitRequested() }
    }
    Sheet {
        title: qsTr("&Edit")

        Command {
            enabled: menus.workspace.document.canUndo
            keys: "Ctrl+Z"
            text: qsTr("Undo")

            onTriggered: menus.workspace.document.undo()
        }
        Command {
            enabled: menus.workspace.document.canRedo
            keys: "Ctrl+Shift+Z"
            text: qsTr("Redo")

            onTriggered: menus.workspace.document.redo()
        }
        MenuSeparator {}
        Command { keys: "Ctrl+Shift+N"; text: qsTr("Add Person"); onTriggered: menus.graph.addPerson() }
        Command {
            enabled: menus.workspace.selection.isPerson
            keys: "F2"
            text: qsTr("Rename")

            onTriggered: menus.workspace.selection.namingRequested()
        }
        Command {
            enabled: menus.workspace.selection.isPair || (menus.workspace.selection.isPerson && !menus.workspace.selection.isStory)
            keys: "Del"
            text: qsTr("Delete")

            onTriggered: menus.workspace.deleteSelection()
        }
    }
    Sheet {
        title: qsTr("&View")

        Command { keys: "L"; text: qsTr("Lure Tool"); onTriggered: menus.scene.lures = true }
        Command { keys: "S"; text: qsTr("Select Tool"); onTriggered: menus.scene.lures = false }
        Command { enabled: menus.scene.pinned; keys: "Esc"; text: qsTr("Lift the Lure"); onTriggered: menus.scene.liftPin() }
        MenuSeparator {}
        Command { keys: "Ctrl+0"; text: qsTr("Show the Whole Stage"); onTriggered: menus.scene.fit() }
        Command { text: qsTr("Show the Whole Graph"); onTriggered: menus.graph.fit() }
        Command { text: qsTr("Tidy the Graph"); onTriggered: menus.graph.tidy() }
    }
    Sheet {
        title: qsTr("&Run")

        Command {
            keys: "Space"
            text: menus.workspace.playback.playing ? qsTr("Pause") : qsTr("Play")

            onTriggered: menus.workspace.playback.playing = !menus.workspace.playback.playing
        }
        Command { keys: "."; text: qsTr("Step"); onTriggered: menus.workspace.playback.step() }
        Command { keys: "F"; text: qsTr("Change Speed"); onTriggered: menus.workspace.playback.cycleSpeed() }
        Command { keys: "Ctrl+R"; text: qsTr("Restart"); onTriggered: menus.workspace.restart() }
    }
}
