pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hearsay

ColumnLayout {
    id: pane

    readonly property bool hasRuns: comparison.runs.length > 0
    required property Workspace workspace

    spacing: 4

    RunComparison {
        id: comparison

        objectName: "comparison"
        shown: pane.visible
        workspace: pane.workspace
    }
    RowLayout {
        spacing: 6
        visible: pane.hasRuns

        Choice {
            Accessible.name: qsTr("The run to compare with")
            Layout.preferredWidth: 200
            currentIndex: count > 0 ? comparison.run : -1
            model: comparison.runs

            onActivated: comparison.run = currentIndex
        }
        Hint {
            Layout.fillWidth: true
            text: qsTr("beside this run: %1").arg(comparison.summary)
            wrapMode: Text.NoWrap
        }
        Chip {
            lit: true
            objectName: "catchUp"
            text: qsTr("Run on to %1").arg(comparison.target)
            tip: qsTr("To where the earlier run ended, as fast as can be")
            visible: comparison.target !== ""

            onClicked: comparison.catchUp()
        }
        Chip {
            lit: comparison.differencesOnly
            text: qsTr("Only differences")

            onClicked: comparison.differencesOnly = !lit
        }
    }
    Scroller {
        id: list

        Layout.fillHeight: true
        Layout.fillWidth: true
        model: comparison

        delegate: AbstractButton {
            id: row

            required property string detail
            readonly property bool isKept: title !== "" && detail !== ""
            required property string key
            required property string note
            required property color tint
            required property string title

            Accessible.name: note + ": " + (detail || title)
            padding: 5
            width: list.width - 8

            background: Rectangle {
                color: Theme.chosen
                radius: 6
                visible: row.key !== "0" && Number(row.key) === pane.workspace.selection.story
            }
            contentItem: RowLayout {
                spacing: 10

                PlainLabel {
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    color: row.isKept ? Theme.muted : Theme.text
                    text: row.title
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
                    color: row.isKept ? Theme.muted : Theme.text
                    text: row.detail
                    wrapMode: Text.Wrap
                }
            }

            onClicked: pane.workspace.chooseStory(Number(key))
        }

        Hint {
            anchors.centerIn: parent
            horizontalAlignment: Text.AlignHCenter
            text: pane.hasRuns ? (comparison.target !== "" ? qsTr("The run has branched. Play it, or run on, to see what comes of it.") : qsTr("Nothing differs.")) : pane.workspace.playback.replaying ? qsTr("You are in the past. Now change one thing: a tie, a trait, a wall, or where somebody stands.\nThe stories of the two runs will stand here side by side.") : qsTr("Drag the playhead back, or choose a story and press What if. Then change one thing.\nA restart is compared here too.")
            visible: comparison.count === 0
            width: parent.width - 40
        }
    }
}
