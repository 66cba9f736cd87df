pragma ComponentBehavior: Bound
import QtQuick
import Hearsay

// Which rumour is being followed, and what its colours mean.
Card {
    id: key

    required property RumourLens lens
    required property real widest

    height: lines.height + 12
    objectName: "rumourKey"
    width: Math.min(Math.max(title.implicitWidth, 330) + 50, widest)

    Column {
        id: lines

        spacing: 3
        width: key.width - 44
        x: 10
        y: 6

        PlainLabel {
            id: title

            font.weight: Font.DemiBold
            text: key.lens.title
            width: parent.width
        }
        Flow {
            spacing: 10
            width: parent.width

            Repeater {
                model: key.lens.tallies

                PlainLabel {
                    required property int index
                    required property string modelData

                    color: key.lens.tintOf(index + 1)
                    font.pixelSize: 12
                    font.weight: Font.DemiBold
                    text: modelData
                }
            }
        }
    }
    Chip {
        Accessible.name: qsTr("Stop following")
        anchors.right: parent.right
        objectName: "stopFollowing"
        quiet: true
        text: "×"

        onClicked: key.lens.stop()
    }
}
