import QtQuick
import QtQuick.Layouts
import Hearsay

FormLine {
    id: line

    labelled: false

    Entry {
        Layout.fillWidth: true
        Layout.leftMargin: -4
        Layout.rightMargin: -4
        detail: line.control.detail
        key: ""
        note: line.control.text
        tint: line.control.tint
        title: line.control.label
        verdict: line.control.verdict

        onClicked: line.control.enterNumber(0)
    }
}
