pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hearsay

Panel {
    id: panel

    property bool showsPlaces: false
    required property Workspace workspace

    component Small: Chip {
        implicitHeight: 24
        quiet: true
    }

    ColumnLayout {
        anchors.bottomMargin: 6
        anchors.fill: parent
        spacing: 4

        Row {
            Layout.leftMargin: 12
            spacing: 4

            Chip { lit: !panel.showsPlaces; text: qsTr("Who knows what"); onClicked: panel.showsPlaces = false }
            Chip { lit: panel.showsPlaces; text: qsTr("Who was where"); onClicked: panel.showsPlaces = true }
        }
        Flow {
            Layout.fillWidth: true
            Layout.leftMargin: 12
            spacing: 2
            visible: panel.showsPlaces

            Small { lit: !places.sworn; text: qsTr("As it was"); visible: !panel.workspace.play.blind; onClicked: places.sworn = false }
            Small {
                enabled: places.witnessName !== ""
                lit: places.sworn || panel.workspace.play.blind
                objectName: "sworn"
                text: qsTr("As %1 can swear").arg(enabled ? places.witnessName : qsTr("one"))
                tip: qsTr("Only where the selected person was, and whom they remember seeing")

                onClicked: places.sworn = true
            }
            Small { lit: places.minutes === 5; text: qsTr("5 min"); tip: qsTr("Of the run, up to the playhead"); onClicked: places.minutes = 5 }
            Small { lit: places.minutes === 20; text: qsTr("20 min"); onClicked: places.minutes = 20 }
            Small { lit: places.minutes === 0; text: qsTr("All"); onClicked: places.minutes = 0 }
        }
        WhoKnows {
            id: grid

            Accessible.name: qsTr("Who knows what")
            Accessible.role: Accessible.Canvas
            Layout.fillHeight: true
            Layout.fillWidth: true
            objectName: "whoKnows"
            visible: !panel.showsPlaces
            workspace: panel.workspace
        }
        WhoWasWhere {
            id: places

            Accessible.name: qsTr("Who was where")
            Accessible.role: Accessible.Canvas
            Layout.fillHeight: true
            Layout.fillWidth: true
            objectName: "whoWasWhere"
            visible: panel.showsPlaces
            workspace: panel.workspace
        }
        RowLayout {
            Layout.leftMargin: 12
            Layout.rightMargin: 8
            visible: chain.visible

            PlainLabel { Layout.fillWidth: true; font.weight: Font.DemiBold; text: grid.evidenceTitle }
            Small { Accessible.name: qsTr("Close"); objectName: "closeEvidence"; text: "×"; onClicked: grid.closeEvidence() }
        }
        Scroller {
            id: chain

            Layout.fillWidth: true
            Layout.leftMargin: 8
            Layout.fillHeight: false
            Layout.preferredHeight: Math.min(count * 44, panel.height * 0.3)
            model: grid.evidence
            objectName: "evidence"
            visible: !panel.showsPlaces && grid.evidenceTitle !== ""

            delegate: Entry {
                required property int index

                width: chain.width - 8

                onClicked: grid.visit(index)
            }
        }
        Hint {
            Layout.fillWidth: true
            Layout.leftMargin: 12
            font.pixelSize: 11
            text: panel.showsPlaces ? places.hint : chain.visible ? qsTr("Click a line to go to that moment.") : grid.hint
        }
    }
}
