import QtQuick
import QtQuick.Layouts
import Hearsay

Card {
    id: bar

    required property Notice notice

    Accessible.name: notice.text
    Accessible.role: Accessible.AlertMessage
    border.color: Theme.accent
    height: parts.height + 16
    visible: notice.text !== ""
    width: 760

    RowLayout {
        id: parts

        width: parent.width - 22
        x: 14
        y: 8

        PlainLabel {
            Layout.fillWidth: true
            text: bar.notice.text
            wrapMode: Text.Wrap
        }
        Chip {
            lit: true
            text: bar.notice.remedy
            visible: text !== ""

            onClicked: bar.notice.accept()
        }
        Chip {
            text: qsTr("Dismiss")

            onClicked: bar.notice.dismiss()
        }
    }
}
