pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hearsay

Panel {
    id: panel

    property bool compares: false
    readonly property bool isBlind: workspace.play.blind
    property bool measures: false
    readonly property Playback playback: workspace.playback
    readonly property bool showsMeasures: measures && !compares && plots.count > 0
    required property Workspace workspace

    signal exportRequested

    function focusFilter(): void {
        compares = false;
        measures = false;
        storyPane.focusFilter();
    }

    title: isBlind ? qsTr("Notebook") : qsTr("Timeline")

    options: [
        Repeater {
            model: Theme.verdictNames

            KeyChip {
                required property int index
                required property string modelData

                lit: (panel.workspace.filter.verdicts >> index & 1) === 1
                objectName: modelData
                text: panel.width < 1240 ? "" : modelData
                tip: modelData + ": " + [qsTr("The narrator reports what happened"), qsTr("True, and founded on what somebody saw"), qsTr("False, though founded on what somebody saw"), qsTr("True, but only imagined or made up"), qsTr("False, and only imagined or made up")][index] + qsTr(". Click to filter")
                verdict: index
                visible: !panel.isBlind

                onClicked: panel.workspace.filter.toggleVerdict(index)
            }
        },
        Chip {
            Layout.leftMargin: 14
            lit: !panel.compares && !panel.showsMeasures
            text: qsTr("Stories")
            visible: !panel.isBlind

            onClicked: {
                panel.compares = false;
                panel.measures = false;
            }
        },
        Chip {
            lit: panel.showsMeasures
            text: qsTr("Measures")
            visible: !panel.isBlind && plots.count > 0

            onClicked: {
                panel.compares = false;
                panel.measures = true;
            }
        },
        Chip {
            lit: panel.compares
            text: qsTr("Compare")
            tip: qsTr("This run beside the one before a restart, or a change in the past")
            visible: !panel.isBlind

            onClicked: panel.compares = true
        },
        Chip {
            Layout.leftMargin: 8
            text: qsTr("Export…")

            onClicked: panel.exportRequested()
        }
    ]
    tools: [
        Chip {
            text: qsTr("Restart")
            tip: qsTr("Begin again from the scenario as edited (Ctrl+R)")

            onClicked: panel.workspace.restart(false)
        },
        Chip {
            Layout.preferredWidth: 58
            lit: true
            objectName: "playPause"
            text: panel.playback.playing ? qsTr("Pause") : qsTr("Play")
            tip: qsTr("Space")

            onClicked: panel.playback.playing = !panel.playback.playing
        },
        Chip {
            text: qsTr("Step")
            tip: qsTr("One thirtieth of a second (.)")

            onClicked: panel.playback.step()
        },
        Chip {
            text: qsTr("Next story")
            tip: qsTr("Skip ahead until one is told (N)")
            visible: !panel.isBlind

            onClicked: panel.playback.skipToNextStory()
        },
        Chip {
            Accessible.name: qsTr("Speed, %1").arg(text)
            Layout.preferredWidth: 44
            text: panel.playback.speed + "×"
            tip: qsTr("Speed (F)")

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
            Layout.maximumWidth: 90
            text: qsTr("seed %1").arg(panel.workspace.document.seed)
            wrapMode: Text.NoWrap
        }
    ]

    StoryList {
        id: stories

        objectName: "stories"
        workspace: panel.workspace
    }
    Connections {
        function onWhatIfRequested(): void {
            panel.compares = true;
        }

        target: panel.workspace
    }
    Connections {
        function onReplaced(): void {
            panel.compares = false;
            panel.measures = false;
        }

        target: panel.workspace.document
    }
    RowLayout {
        anchors.fill: parent
        anchors.margins: 10
        anchors.topMargin: 0
        objectName: "notebook"
        spacing: 14
        visible: panel.isBlind

        NotebookPane {
            Layout.preferredWidth: 3
            emptyText: qsTr("What you see and hear is written down here.")
            notes: panel.workspace.play.notes
            title: qsTr("Seen and heard")
        }
        NotebookPane {
            Layout.preferredWidth: 2
            emptyText: panel.workspace.viewerName ? qsTr("Nothing yet.") : qsTr("Choose somebody, to gather what they have said and what is said of them.")
            notes: panel.workspace.play.notesOnChosen
            title: panel.workspace.viewerName ? qsTr("On %1").arg(panel.workspace.viewerName) : qsTr("On one person")
        }
    }
    RowLayout {
        anchors.bottomMargin: 8
        anchors.fill: parent
        anchors.rightMargin: 6
        spacing: 8
        visible: !panel.isBlind

        PersonTracks {
            id: tracks

            Accessible.description: qsTr("Left and Right move the playhead")
            Accessible.name: qsTr("Each person's stories in time")
            Accessible.role: Accessible.Slider
            Layout.fillHeight: true
            Layout.preferredWidth: panel.width * (panel.compares ? 0.22 : 0.29)
            objectName: "tracks"
            workspace: panel.workspace

            Rectangle {
                color: Theme.accent
                height: 2
                opacity: 0.5
                width: tracks.end - x
                x: tracks.playhead
                y: 17
            }
            Rectangle {
                color: Theme.accent
                height: tracks.height - y
                width: 2
                x: tracks.playhead - 1
                y: 18

                Rectangle {
                    color: tracks.activeFocus ? Theme.text : Theme.accent
                    height: 12
                    radius: 6
                    width: 12
                    x: -5
                    y: -6
                }
            }
        }
        StoryPane {
            id: storyPane

            stories: stories
            visible: !panel.compares && !panel.showsMeasures
            workspace: panel.workspace
        }

        MeasureCharts {
            id: plots

            Accessible.name: qsTr("Measures: %1").arg(summary)
            Accessible.role: Accessible.Chart
            Layout.fillHeight: true
            Layout.fillWidth: true
            objectName: "measures"
            visible: panel.showsMeasures
            workspace: panel.workspace
        }
        WhatIfPane {
            visible: panel.compares
            workspace: panel.workspace
        }
        Rectangle {
            Layout.fillHeight: true
            color: Theme.raised
            implicitWidth: 1
        }
        WhyPane {
            Layout.fillHeight: true
            Layout.preferredWidth: panel.width * (panel.compares ? 0.21 : 0.25)
            stories: stories
            workspace: panel.workspace
        }
    }
}
