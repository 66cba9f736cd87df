pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hearsay

SpotPopup {
    id: box

    required property Workspace workspace

    function bringAbout(rule: string): void {
        search.bringAbout(rule);
        openAtSpot();
    }
    function prevent(story: int): void {
        search.prevent(story);
        openAtSpot();
    }

    contentHeight: lines.implicitHeight
    padding: 8
    tallest: 340
    width: 500

    onClosed: search.leave()

    ColumnLayout {
        id: lines

        Accessible.name: search.heading
        Accessible.role: Accessible.Dialog
        objectName: "remedies"
        spacing: 2
        width: box.availableWidth

        RowLayout {
            Layout.leftMargin: 10
            Layout.topMargin: 4

            PlainLabel {
                Layout.fillWidth: true
                font.pixelSize: 15
                font.weight: Font.DemiBold
                objectName: "remedyHeading"
                text: search.heading
                wrapMode: Text.Wrap
            }
            Chip {
                Accessible.name: qsTr("Close")
                objectName: "closeRemedies"
                quiet: true
                text: "✕"

                onClicked: box.close()
            }
        }
        Hint {
            Layout.bottomMargin: 8
            Layout.fillWidth: true
            Layout.leftMargin: 10
            Layout.rightMargin: 10
            font.pixelSize: 13
            objectName: "remedyNote"
            text: search.note
            visible: text !== ""
        }
        Repeater {
            id: rows

            model: search.rows

            onItemAdded: (index, item) => {
                if (index === 0)
                    item.forceActiveFocus();
            }

            RemedyRow {
                required property int index

                Layout.fillWidth: true
                objectName: "remedy" + index

                Keys.onDownPressed: rows.itemAt(Math.min(index + 1, rows.count - 1)).forceActiveFocus()
                Keys.onUpPressed: rows.itemAt(Math.max(index - 1, 0)).forceActiveFocus()
                onApplied: search.apply(index)
            }
        }
        RowLayout {
            Layout.bottomMargin: 4
            Layout.leftMargin: 10
            Layout.rightMargin: 10
            spacing: 10
            visible: search.searching

            Rectangle {
                Accessible.name: search.progress
                Accessible.role: Accessible.ProgressBar
                Layout.fillWidth: true
                color: Theme.line
                implicitHeight: 4
                radius: 2

                Rectangle {
                    color: Theme.accent
                    height: parent.height
                    radius: 2
                    width: parent.width * Math.max(search.share, 0.02)
                }
            }
            Hint {
                text: search.progress
            }
            Chip {
                objectName: "stopSearch"
                text: qsTr("Stop")

                onClicked: search.stop()
            }
        }
        MainButton {
            Layout.alignment: Qt.AlignRight
            Layout.bottomMargin: 6
            Layout.rightMargin: 10
            text: qsTr("Go there")
            visible: search.needless

            onClicked: search.goThere()
            onVisibleChanged: {
                if (visible)
                    forceActiveFocus();
            }
        }
    }
    RemedySearch {
        id: search

        workspace: box.workspace

        onOver: box.close()
    }
}
