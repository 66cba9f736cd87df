pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hearsay

FormLine {
    id: line

    component Swatch: AbstractButton {
        id: swatch

        required property color tint

        implicitHeight: 22
        implicitWidth: 22

        background: Rectangle {
            border.color: swatch.visualFocus ? Theme.accent : Theme.line
            color: swatch.tint
            radius: 5
        }
    }

    Swatch {
        Accessible.name: qsTr("Pick %1").arg(line.control.label)
        objectName: "pick:" + line.control.label
        tint: line.control.tint

        onClicked: swatches.open()

        Popup {
            id: swatches

            focus: true
            margins: 4
            padding: 6
            y: 24

            contentItem: Grid {
                columns: 12
                spacing: 2

                Repeater {
                    model: swatches.visible ? Theme.swatches : []

                    Swatch {
                        required property string modelData

                        Accessible.name: modelData
                        objectName: modelData
                        tint: modelData

                        onClicked: {
                            line.control.enterText(modelData);
                            swatches.close();
                        }
                    }
                }
            }
        }
    }
    FormField {
        Layout.fillWidth: true
        control: line.control
    }
}
