pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Hearsay

Panel {
    id: panel

    readonly property RumourLens lens: workspace.lens
    readonly property Playback playback: workspace.playback
    readonly property list<string> toolNames: [qsTr("Lead the crowd"), qsTr("Pick and move"), qsTr("Wall"), qsTr("Fence"), qsTr("House"), qsTr("Tree"), qsTr("Water"), qsTr("Place"), qsTr("Room"), qsTr("Door"), qsTr("Window"), qsTr("Passage"), qsTr("Thing"), qsTr("Set the scale")]
    readonly property alias view: scene
    required property Workspace workspace

    signal directorToggled(bool isOn)

    function toggleDirector(): void {
        scene.directs = !scene.directs;
        directorToggled(scene.directs);
    }

    title: qsTr("Scene")

    options: [
        Chip {
            lit: scene.tool !== SceneView.Lure
            objectName: "Build"
            text: (lit ? panel.toolNames[scene.tool] : qsTr("Build")) + " ▾"
            tip: qsTr("Move people, or add walls, rooms and things")
            visible: !panel.workspace.play.blind

            onClicked: building.popup(0, height)

            Sheet {
                id: building

                width: 200

                Repeater {
                    model: panel.toolNames.length

                    Command {
                        required property int index

                        text: panel.toolNames[index]
                        ticked: scene.tool === index

                        onTriggered: scene.tool = index
                    }
                }
                MenuSeparator {}
                Command { text: qsTr("Use a map picture…"); onFollowed: panel.workspace.backdropRequested() }
            }
        },
        Chip {
            text: qsTr("Done")
            tip: qsTr("The crowd follows the pointer again")
            visible: scene.tool !== SceneView.Lure

            onClicked: scene.tool = SceneView.Lure
        },
        RumourChip {
            lens: panel.lens
            visible: !panel.workspace.play.blind && scene.tool === SceneView.Lure
        },
        Chip {
            lit: scene.directs
            objectName: "followStory"
            text: panel.width < 400 ? qsTr("Follow") : qsTr("Follow the story")
            tip: qsTr("Point the camera at the best story under way. It gives way to the pointer, and changes nothing")
            visible: !panel.workspace.play.active && scene.tool === SceneView.Lure

            onClicked: panel.toggleDirector()
        }
    ]

    SceneView {
        id: scene

        Accessible.description: qsTr("The arrow keys lead the crowd")
        Accessible.name: qsTr("The stage")
        Accessible.role: Accessible.Canvas
        anchors.fill: parent
        keptClear: Qt.rect(0, 0, notes.width + 12, notes.height + 12)
        objectName: "scene"
        workspace: panel.workspace
    }
    Column {
        id: notes

        spacing: 4
        x: 8
        y: 8

        Rectangle {
            color: panel.playback.replaying ? "#e0274a8c" : "#b31a1924"
            height: 22
            radius: 11
            visible: status.text !== ""
            width: status.width + 22

            PlainLabel {
                id: status

                anchors.centerIn: parent
                color: "white"
                font.pixelSize: 11
                text: scene.status
                width: Math.min(implicitWidth, panel.width - 40)
            }
        }
        RumourKey {
            lens: panel.lens
            visible: panel.lens.active
            widest: panel.width - 16
        }
    }
    Busy {
        anchors.centerIn: parent
        cancellable: panel.playback.ready
        share: panel.playback.ready ? panel.playback.woundShare : -1
        text: panel.playback.ready ? qsTr("Winding on") : qsTr("Building the stage")
        visible: (!panel.playback.ready || panel.playback.winding) && !patience.running

        onCancelled: panel.playback.stopWinding()

        Connections {
            function onStarted(): void {
                patience.restart();
            }

            target: panel.playback
        }
        Timer {
            id: patience

            interval: 300
            running: true
        }
    }
}
