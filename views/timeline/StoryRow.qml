import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hearsay

// A story in the log; with no verdict, the heading of a thread. What lies ahead of the playhead is faint.
AbstractButton {
    id: row

    required property string detail
    required property list<string> faces
    required property bool isMarked
    required property bool isStarred
    readonly property bool isStory: verdict >= 0
    required property string key
    required property string note
    required property Playback playback
    required property real time
    required property color tint
    required property string title
    required property int verdict

    Accessible.description: note
    Accessible.name: title
    Accessible.role: Accessible.ListItem
    focusPolicy: Qt.NoFocus
    hoverEnabled: true
    implicitHeight: implicitContentHeight + 8
    leftPadding: 8
    opacity: playback.replaying && time > playback.time && !isMarked ? 0.45 : 1
    rightPadding: 8

    background: Rectangle {
        color: row.isMarked ? Theme.chosen : Theme.raised
        radius: 6
        visible: row.isMarked || row.hovered
    }
    contentItem: RowLayout {
        spacing: 7

        PlainLabel {
            Layout.minimumWidth: 34
            color: Theme.muted
            font.pixelSize: 12
            horizontalAlignment: Text.AlignRight
            text: row.detail
            visible: row.isStory
        }
        Mark {
            verdict: row.verdict
            visible: row.isStory
        }
        FaceRow {
            Layout.bottomMargin: -3
            Layout.minimumWidth: 1.8 * size
            Layout.topMargin: -4
            faces: row.faces
        }
        PlainLabel {
            Layout.fillWidth: true
            color: row.isStory ? Theme.text : Theme.accent
            font.weight: row.isStory ? Font.Normal : Font.DemiBold
            text: row.title
            wrapMode: Text.Wrap
        }
        PlainLabel {
            color: row.tint
            font.pixelSize: 11
            text: row.note
        }
        AbstractButton {
            Accessible.name: row.isStarred ? qsTr("Take the star away") : qsTr("Star")
            focusPolicy: Qt.NoFocus
            implicitHeight: 20
            implicitWidth: 18
            objectName: "star"
            opacity: row.isStarred || row.hovered || row.isMarked ? 1 : 0
            visible: row.isStory

            contentItem: PlainLabel {
                color: row.isStarred ? Theme.star : Theme.muted
                text: row.isStarred ? "★" : "☆"
            }

            onClicked: row.playback.toggleStar(Number(row.key))
        }
    }
}
