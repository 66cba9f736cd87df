import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hearsay

Item {
    id: panel

    required property Workspace workspace

    Flickable {
        anchors.bottomMargin: 8
        anchors.fill: parent
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        contentHeight: panes.height + 24
        flickableDirection: Flickable.VerticalFlick

        ScrollBar.vertical: ScrollBar {}

        ColumnLayout {
            id: panes

            spacing: 10
            width: panel.width - 28
            x: 14
            y: 12

            PersonPane {
                visible: panel.workspace.selection.isPerson
                workspace: panel.workspace
            }
            PairPane {
                visible: panel.workspace.selection.isPair
                workspace: panel.workspace
            }
            ColumnLayout {
                spacing: 12
                visible: !panel.workspace.selection.isPerson && !panel.workspace.selection.isPair

                PlainLabel {
                    font.pixelSize: 14
                    font.weight: Font.DemiBold
                    text: qsTr("Space causes story")
                }
                Hint {
                    Layout.fillWidth: true
                    text: qsTr("People know only what they saw, heard or imagined.")
                }
                Hint {
                    Layout.fillWidth: true
                    text: qsTr("Rest the pointer on the scene and the crowd will follow it. Lead them somewhere, and they will see something else.")
                }
                Hint {
                    Layout.fillWidth: true
                    text: qsTr("Click a person in the graph to see what they believe, or a tie to change it.")
                }
                Hint {
                    Layout.fillWidth: true
                    text: qsTr("Click a story to see why it was told.")
                }
            }
        }
    }
}
