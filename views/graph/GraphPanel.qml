import QtQuick
import QtQuick.Layouts
import Hearsay

Panel {
    id: panel

    readonly property alias view: graph
    required property Workspace workspace

    title: qsTr("Relationships")

    tools: [
        Item {
            Layout.fillWidth: true
        },
        Chip {
            text: qsTr("Add person")
            tip: qsTr("Or double-click where they should go")

            onClicked: graph.addPerson()
        },
        Chip {
            text: qsTr("Fit")

            onClicked: graph.fit()
        },
        Chip {
            text: qsTr("Tidy")
            tip: qsTr("Lay everybody out afresh")

            onClicked: graph.tidy()
        }
    ]

    GraphView {
        id: graph

        Accessible.name: qsTr("The relationship graph")
        anchors.bottomMargin: 6
        anchors.fill: parent
        objectName: "graph"
        workspace: panel.workspace
    }
    Hint {
        anchors.centerIn: parent
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Double-click to add a person.\nThen drag from their + to connect them.")
        visible: graph.empty
    }
}
