pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Hearsay

Panel {
    id: panel

    readonly property bool isNarrow: width < 900
    readonly property RumourLens lens: workspace.lens
    readonly property Playback playback: workspace.playback
    readonly property alias view: scene
    required property Workspace workspace

    signal directorToggled(bool isOn)

    function toggleDirector(): void {
        scene.directs = !scene.directs;
        directorToggled(scene.directs);
    }

    component ToolChip: Chip {
        required property int tool

        implicitWidth: implicitContentWidth + 16
        lit: scene.tool === tool
        visible: tool < SceneView.Wall || (!panel.isNarrow && !panel.workspace.play.blind)

        onClicked: scene.tool = tool
    }

    title: qsTr("Scene")

    options: [
        Chip {
            enabled: scene.follows || panel.workspace.selection.isPerson
            lit: scene.follows
            text: qsTr("Follow")
            tip: qsTr("Keep the selected person in view")
            visible: panel.width > 1050

            onClicked: lit ? scene.fit() : scene.follows = true
        },
        Chip {
            lit: scene.directs
            text: qsTr("Director")
            tip: qsTr("Follow the best story under way. It gives way to the pointer, and never changes the run (D)")
            visible: !panel.workspace.play.active

            onClicked: panel.toggleDirector()
        },
        Chip {
            lit: panel.lens.active
            text: qsTr("Rumour ▾")
            tip: qsTr("Mark who believes a claim, and who told whom")
            visible: !panel.workspace.play.blind && panel.width > 300

            onClicked: {
                panel.lens.listOffers();
                rumours.popup(0, height);
            }

            Sheet {
                id: rumours

                width: 420

                Command { text: qsTr("Follow none"); ticked: !panel.lens.active; onTriggered: panel.lens.stop() }
                Repeater {
                    model: panel.lens.offers

                    Command {
                        required property int index
                        required property string modelData

                        objectName: modelData
                        text: modelData

                        onTriggered: panel.lens.followOffer(index)
                    }
                }
            }
        },
        Chip {
            text: qsTr("Show ▾")

            onClicked: overlays.popup(0, height)

            Sheet {
                id: overlays

                Command { text: qsTr("The whole stage"); onTriggered: scene.fit() }
                MenuSeparator {}
                Command { text: qsTr("Names"); ticked: scene.showsNames; onTriggered: scene.showsNames = !ticked }
                Command { text: qsTr("The director's captions"); ticked: scene.showsCaptions; onTriggered: scene.showsCaptions = !ticked }
                Command { text: qsTr("What the selected person can see"); ticked: scene.showsSight; onTriggered: scene.showsSight = !ticked }
                Command { text: qsTr("The guide that each body follows"); ticked: scene.showsGuides; onTriggered: scene.showsGuides = !ticked }
                Command { text: qsTr("The navmesh"); ticked: scene.showsNavmesh; onTriggered: scene.showsNavmesh = !ticked }
            }
        }
    ]
    tools: [
        ToolChip { text: qsTr("Lure"); tip: qsTr("The crowd follows the pointer. Click to pin the lure; right-click to select (L)"); tool: SceneView.Lure },
        ToolChip { text: qsTr("Select"); tip: qsTr("Click or drag a person, a wall or a place (S)"); tool: SceneView.Select },
        ToolChip { text: qsTr("Wall"); tip: qsTr("Drag a line. It stops feet and sight (W)"); tool: SceneView.Wall },
        ToolChip { text: qsTr("Fence"); tip: qsTr("Drag a line. It stops feet, but not sight"); tool: SceneView.Fence },
        ToolChip { text: qsTr("House"); tip: qsTr("Click, or drag a box"); tool: SceneView.House },
        ToolChip { text: qsTr("Tree"); tip: qsTr("Click to plant one"); tool: SceneView.Tree },
        ToolChip { text: qsTr("Water"); tip: qsTr("Click, or drag a pond"); tool: SceneView.Water },
        ToolChip { text: qsTr("Place"); tip: qsTr("Click, or drag from its centre. People visit places, and stories name them"); tool: SceneView.Place },
        ToolChip { text: qsTr("Room"); tip: qsTr("Drag a box. It gets walls, a floor and a name"); tool: SceneView.Room },
        ToolChip { text: qsTr("Door"); tip: qsTr("Click a wall. A door stops sight, but not feet or sound"); tool: SceneView.Door },
        ToolChip { text: qsTr("Thing"); tip: qsTr("Click to put down something that can be taken, given or hidden"); tool: SceneView.Thing },
        Chip {
            lit: scene.tool >= SceneView.Wall
            text: qsTr("Build ▾")
            visible: panel.isNarrow && !panel.workspace.play.blind

            onClicked: building.popup(0, height)

            Sheet {
                id: building

                width: 140

                Repeater {
                    model: [qsTr("Wall"), qsTr("Fence"), qsTr("House"), qsTr("Tree"), qsTr("Water"), qsTr("Place"), qsTr("Room"), qsTr("Door"), qsTr("Thing")]

                    Command {
                        required property int index
                        required property string modelData

                        objectName: modelData
                        text: modelData
                        ticked: scene.tool === SceneView.Wall + index

                        onTriggered: scene.tool = SceneView.Wall + index
                    }
                }
            }
        }
    ]

    SceneView {
        id: scene

        Accessible.description: qsTr("The arrow keys move the lure")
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
