import QtQuick
import QtQuick.Layouts
import Hearsay

Panel {
    id: panel

    readonly property alias view: scene
    required property Workspace workspace

    title: qsTr("Scene")

    tools: [
        Chip {
            lit: scene.lures
            text: qsTr("Lure")
            tip: qsTr("The crowd follows the pointer. Click to pin the lure; right-click to select (L)")

            onClicked: scene.lures = true
        },
        Chip {
            lit: !scene.lures
            objectName: "selectTool"
            text: qsTr("Select")
            tip: qsTr("Click a person to inspect them (S)")

            onClicked: scene.lures = false
        },
        Item {
            Layout.fillWidth: true
        },
        Chip {
            lit: scene.showsNames
            text: qsTr("Names")

            onClicked: scene.showsNames = !lit
        },
        Chip {
            lit: scene.showsSight
            text: qsTr("Sight")
            tip: qsTr("What the selected person can see")

            onClicked: scene.showsSight = !lit
        },
        Chip {
            lit: scene.showsGuides
            text: qsTr("Guides")
            tip: qsTr("The invisible guide that each body follows")

            onClicked: scene.showsGuides = !lit
        },
        Chip {
            lit: scene.showsNavmesh
            text: qsTr("Navmesh")
            tip: qsTr("The open ground that guides travel")

            onClicked: scene.showsNavmesh = !lit
        }
    ]

    SceneView {
        id: scene

        Accessible.name: qsTr("The stage")
        anchors.fill: parent
        objectName: "scene"
        workspace: panel.workspace
    }
    Rectangle {
        anchors.bottom: parent.bottom
        anchors.left: parent.left
        anchors.margins: 8
        color: "#b3262e24"
        height: 22
        radius: 11
        width: status.implicitWidth + 22

        PlainLabel {
            id: status

            readonly property string pace: panel.workspace.playback.playing ? qsTr("%1 fps").arg(scene.framesPerSecond) : qsTr("paused")

            anchors.centerIn: parent
            font.pixelSize: 11
            text: panel.workspace.document.headcount + " · " + (scene.pinned ? qsTr("lure pinned: Esc lifts it") : pace)
        }
    }
}
