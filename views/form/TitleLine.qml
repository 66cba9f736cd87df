import QtQuick
import QtQuick.Layouts
import Hearsay

FormLine {
    id: line

    labelled: false

    Mark {
        Layout.preferredHeight: 38
        Layout.preferredWidth: 38
        tint: line.control.tint
        visible: line.control.tint.a > 0
    }
    ColumnLayout {
        Layout.bottomMargin: 6
        Layout.leftMargin: line.control.tint.a > 0 ? 0 : -8
        spacing: 0

        FormField {
            Layout.fillWidth: true
            control: line.control
            enabled: line.control.isOn
            font.pixelSize: 16
            font.weight: Font.DemiBold
            quiet: true
        }
        Hint {
            Layout.fillWidth: true
            Layout.leftMargin: 8
            font.pixelSize: 11
            text: line.control.detail
        }
    }
}
