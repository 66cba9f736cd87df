pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hearsay

Panel {
    id: panel

    readonly property Playback playback: workspace.playback
    required property Workspace workspace

    signal exportRequested

    title: qsTr("Timeline")

    tools: [
        Chip {
            objectName: "restart"
            text: qsTr("Restart")
            tip: qsTr("Begin again from the scenario as edited (Ctrl+R)")

            onClicked: panel.workspace.restart()
        },
        Chip {
            Layout.preferredWidth: 60
            lit: true
            objectName: "playPause"
            text: panel.playback.playing ? qsTr("Pause") : qsTr("Play")

            onClicked: panel.playback.playing = !panel.playback.playing
        },
        Chip {
            objectName: "step"
            text: qsTr("Step")
            tip: qsTr("One thirtieth of a second (.)")

            onClicked: panel.playback.step()
        },
        Chip {
            Layout.preferredWidth: 46
            objectName: "speed"
            text: panel.playback.speed + "×"
            tip: qsTr("Speed")

            onClicked: panel.playback.cycleSpeed()
        },
        PlainLabel {
            Layout.leftMargin: 8
            Layout.minimumWidth: 44
            font.pixelSize: 14
            font.weight: Font.DemiBold
            text: panel.playback.clock
        },
        Hint {
            text: qsTr("seed %1").arg(panel.workspace.document.seed)
        },
        Item {
            Layout.fillWidth: true
        },
        Row {
            spacing: 14

            Repeater {
                model: Theme.verdictNames

                Row {
                    id: key

                    required property int index
                    required property string modelData

                    spacing: 5

                    Mark {
                        verdict: key.index
                    }
                    Hint {
                        text: key.modelData
                    }
                }
            }
        },
        Item {
            Layout.fillWidth: true
        },
        Chip {
            lit: stories.byThread
            objectName: "threads"
            text: qsTr("Threads")
            tip: qsTr("Group the stories so far by cause, most surprising first")

            onClicked: stories.byThread = !lit
        },
        Field {
            id: search

            Layout.preferredWidth: 170
            placeholderText: qsTr("Filter stories")
        },
        Chip {
            text: qsTr("Export…")

            onClicked: panel.exportRequested()
        }
    ]

    StoryList {
        id: stories

        filter: search.text
        objectName: "stories"
        workspace: panel.workspace

        onChosenChanged: {
            if (chosenRow >= 0)
                log.positionViewAtIndex(chosenRow, ListView.Contain);
        }
    }
    RowLayout {
        anchors.bottomMargin: 8
        anchors.fill: parent
        anchors.rightMargin: 6
        spacing: 10

        Lanes {
            id: lanes

            Layout.fillHeight: true
            Layout.preferredWidth: panel.width * 0.3
            workspace: panel.workspace

            Rectangle {
                color: Theme.accent
                height: lanes.height - y
                width: 2
                x: lanes.playhead
                y: 18
            }
        }
        ListView {
            id: log

            Layout.fillHeight: true
            Layout.fillWidth: true
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            model: stories
            objectName: "log"

            ScrollBar.vertical: ScrollBar {}
            delegate: StoryRow {
                width: log.width

                onClicked: panel.workspace.chooseStory(Number(key))
            }

            Hint {
                anchors.centerIn: parent
                text: search.text === "" ? qsTr("Stories appear here as they happen.") : qsTr("No story matches the filter.")
                visible: stories.count === 0
            }
        }
        Rectangle {
            Layout.fillHeight: true
            color: Theme.raised
            implicitWidth: 1
        }
        WhyPane {
            Layout.fillHeight: true
            Layout.preferredWidth: panel.width * 0.25
            stories: stories
            workspace: panel.workspace
        }
    }
}
