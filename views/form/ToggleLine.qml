import QtQuick
import QtQuick.Layouts
import Hearsay

FormLine {
    id: line

    labelled: false

    Toggle {
        Layout.fillWidth: true
        lit: line.control.isOn
        text: line.control.label
        tip: line.control.tip

        onClicked: line.control.enterNumber(lit ? 0 : 1)
    }
}
