import QtQuick
import QtQuick.Layouts
import Hearsay

// A titled card: a row of tools above its content.
Rectangle {
    default property alias content: body.data
    property alias title: heading.text
    property alias tools: toolRow.data

    color: Theme.panel
    radius: 8

    RowLayout {
        id: toolRow

        height: 42
        spacing: 6
        width: parent.width - 22
        x: 14

        PlainLabel {
            id: heading

            Layout.rightMargin: 8
            font.pixelSize: 14
            font.weight: Font.DemiBold
        }
    }
    Item {
        id: body

        anchors.fill: parent
        anchors.topMargin: toolRow.height
    }
}
