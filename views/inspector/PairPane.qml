pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hearsay

ColumnLayout {
    id: pane

    required property Workspace workspace

    spacing: 8

    PairDetails {
        id: pair

        workspace: pane.workspace
    }
    PlainLabel {
        Layout.fillWidth: true
        font.pixelSize: 16
        font.weight: Font.DemiBold
        text: qsTr("%1 and %2").arg(pair.first).arg(pair.second)
    }
    Repeater {
        model: pair.ties

        ColumnLayout {
            id: tie

            required property string detail
            required property bool isMarked
            required property string key
            required property string title

            spacing: 2

            RowLayout {
                spacing: 4

                Choice {
                    Accessible.name: qsTr("Kind")
                    Layout.fillWidth: true
                    currentIndex: count > 0 ? find(tie.title) : -1
                    editable: true
                    model: pair.kinds
                    objectName: "kind"
                    selectTextByMouse: true

                    onAccepted: pair.setKind(Number(tie.key), editText)
                    onActivated: pair.setKind(Number(tie.key), currentText)
                }
                Chip {
                    lit: tie.isMarked
                    text: qsTr("Secret")
                    tip: qsTr("At first known only to those in it")

                    onClicked: pair.setSecret(Number(tie.key), !lit)
                }
                Chip {
                    Accessible.name: qsTr("Remove")
                    text: "×"

                    onClicked: pair.remove(Number(tie.key))
                }
            }
            Hint {
                text: tie.detail
                visible: text !== ""
            }
        }
    }
    Chip {
        text: qsTr("Add a relationship")

        onClicked: pair.addTie()
    }
    Hint {
        Layout.fillWidth: true
        text: pair.storyChanges
        visible: text !== ""
    }
    Caption {
        Layout.topMargin: 8
        text: qsTr("Strength of feeling")
    }
    Gauge {
        enabled: pair.ties.count > 0
        from: -100
        label: pair.first
        value: pair.strength

        onGestureEnded: pane.workspace.document.endGesture()
        onMoved: newValue => pair.setStrength(false, newValue)
    }
    Gauge {
        enabled: pair.ties.count > 0
        from: -100
        label: pair.second
        value: pair.strengthBack

        onGestureEnded: pane.workspace.document.endGesture()
        onMoved: newValue => pair.setStrength(true, newValue)
    }
}
