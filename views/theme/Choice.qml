import QtQuick
import QtQuick.Controls.Basic
import Hearsay

ComboBox {
    id: choice

    focusPolicy: Qt.TabFocus
    font.pixelSize: 13
    implicitHeight: 28

    background: Rectangle {
        border.color: Theme.accent
        border.width: choice.activeFocus ? 1 : 0
        color: Theme.raised
        radius: 6
    }
    delegate: ItemDelegate {
        id: option

        required property int index
        required property string modelData

        height: 28
        highlighted: ListView.isCurrentItem
        width: ListView.view ? ListView.view.width : 0

        contentItem: PlainLabel {
            text: option.modelData
        }
    }
    indicator: PlainLabel {
        anchors.right: parent.right
        color: Theme.muted
        height: choice.height
        text: "▾"
        width: 20
    }
}
