pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hearsay

ColumnLayout {
    id: pane

    property bool awaitsChange: false
    readonly property bool hasRuns: comparison.runs.length > 0 && !awaitsChange
    required property Workspace workspace

    signal backRequested

    spacing: 0

    onVisibleChanged: {
        if (!visible)
            awaitsChange = false;
    }

    RunComparison {
        id: comparison

        objectName: "comparison"
        shown: pane.visible
        workspace: pane.workspace

        onRunsChanged: pane.awaitsChange = false
    }
    Connections {
        function onWhatIfRequested(): void {
            pane.awaitsChange = pane.workspace.selection.isStory || pane.workspace.playback.replaying;
        }

        target: pane.workspace
    }
    PaneHeader {
        onBackRequested: pane.backRequested()

        PaneTitle {
            text: qsTr("What if")
            visible: !pane.hasRuns
        }
        Choice {
            Accessible.name: qsTr("The run to compare with")
            Layout.fillWidth: true
            Layout.maximumWidth: 225
            Layout.preferredWidth: 225
            currentIndex: count > 0 ? comparison.run : -1
            model: comparison.runs
            visible: pane.hasRuns

            onActivated: comparison.run = currentIndex
        }
        Hint {
            Layout.fillWidth: true
            text: pane.hasRuns ? comparison.summary : ""
            wrapMode: Text.NoWrap
        }
        Chip {
            lit: true
            objectName: "catchUp"
            text: qsTr("Run on to %1").arg(comparison.target)
            tip: qsTr("To where the earlier run ended, as fast as can be")
            visible: pane.hasRuns && comparison.target !== ""

            onClicked: comparison.catchUp()
        }
        Chip {
            lit: comparison.differencesOnly
            text: qsTr("Only differences")
            visible: pane.hasRuns

            onClicked: comparison.differencesOnly = !lit
        }
    }
    Row {
        Layout.fillWidth: true
        Layout.preferredWidth: 0 // Its own width follows the list's, so it must not steer that.
        visible: pane.hasRuns

        Caption {
            leftPadding: 5
            text: qsTr("The earlier run")
            width: list.width / 2 + 25
        }
        Caption {
            text: qsTr("This run")
        }
    }
    Scroller {
        id: list

        Layout.fillHeight: true
        Layout.fillWidth: true
        model: pane.hasRuns ? comparison : null

        delegate: AbstractButton {
            id: row

            required property string detail
            readonly property bool isKept: title !== "" && detail !== ""
            required property string key
            required property string note
            required property color tint
            required property string title

            function askForMenu(): void {
                if (Number(key) > 0)
                    pane.workspace.storyMenuRequested(Number(key));
            }

            Accessible.name: note + ": " + (detail || title)
            padding: 5
            width: list.width - 8

            background: Rectangle {
                color: Theme.chosen
                radius: 6
                visible: row.visualFocus || (row.key !== "0" && Number(row.key) === pane.workspace.selection.story)
            }
            contentItem: RowLayout {
                spacing: 10

                PlainLabel {
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    color: row.isKept || row.title === "" ? Theme.muted : Theme.text
                    text: row.title || qsTr("not told")
                    wrapMode: Text.Wrap
                }
                Caption {
                    Layout.preferredWidth: 38
                    color: row.tint
                    horizontalAlignment: Text.AlignHCenter
                    text: row.note
                }
                PlainLabel {
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    color: row.isKept || row.detail === "" ? Theme.muted : Theme.text
                    text: row.detail || qsTr("not told")
                    wrapMode: Text.Wrap
                }
            }

            Keys.onMenuPressed: askForMenu()
            Keys.onReturnPressed: clicked()
            onClicked: pane.workspace.chooseStory(Number(key))

            TapHandler {
                acceptedButtons: Qt.RightButton

                onTapped: row.askForMenu()
            }
        }

        Hint {
            anchors.centerIn: parent
            horizontalAlignment: Text.AlignHCenter
            text: pane.hasRuns ? (comparison.target !== "" ? qsTr("The run has branched. Play it, or run on, to see what comes of it.") : qsTr("Nothing differs.")) : pane.workspace.playback.replaying ? qsTr("You are in the past. Now change one thing: a tie, a trait, a wall, or where somebody stands.\nThe stories of the two runs will stand here side by side.") : qsTr("Choose a story or drag the playhead back, and press What if. Then try one change.\nAnother run is compared here too.")
            visible: list.count === 0
            width: parent.width - 40
        }
    }
}
