import QtQuick
import QtQuick.Controls.Basic
import Hearsay
import HearsayApp

ApplicationWindow {
    id: window

    required property FileActions files
    required property Workspace workspace

    color: Theme.panel
    height: Math.min(1000, Screen.desktopAvailableHeight)
    minimumHeight: 600
    minimumWidth: 1200
    title: workspace.document.title + (workspace.document.modified ? " •" : "") + " — Hearsay"
    visible: true
    width: Math.min(1600, Screen.desktopAvailableWidth)

    palette {
        base: Theme.raised
        button: Theme.raised
        buttonText: Theme.text
        dark: Theme.line
        highlight: Theme.chosen
        highlightedText: Theme.text
        light: Theme.chosen
        mid: Theme.line
        midlight: Theme.chosen
        text: Theme.text
        toolTipBase: Theme.raised
        toolTipText: Theme.text
        window: Theme.raised
        windowText: Theme.text
    }

    menuBar: Menus {
        files: window.files
        graph: graphPanel.view
        scene: scenePanel.view
        workspace: window.workspace

        onQuitRequested: window.close()
    }

    onClosing: request => request.accepted = window.files.mayDiscard()

    Splitter {
        anchors.fill: parent
        orientation: Qt.Vertical

        Splitter {
            SplitView.fillHeight: true
            SplitView.minimumHeight: 280

            ScenePanel {
                id: scenePanel

                SplitView.fillWidth: true
                SplitView.minimumWidth: 500
                workspace: window.workspace
            }
            GraphPanel {
                id: graphPanel

                SplitView.minimumWidth: 320
                SplitView.preferredWidth: window.width * 0.3
                workspace: window.workspace
            }
            InspectorPanel {
                SplitView.minimumWidth: 250
                SplitView.preferredWidth: 275
                workspace: window.workspace
            }
        }
        TimelinePanel {
            SplitView.minimumHeight: 140
            SplitView.preferredHeight: window.height * 0.31
            workspace: window.workspace

            onExportRequested: window.files.exportStories()
        }
    }
    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        border.color: Theme.stress
        color: Theme.raised
        height: notice.height + 20
        radius: 8
        visible: window.workspace.notice !== ""
        width: 760
        y: 52

        PlainLabel {
            id: notice

            text: window.workspace.notice
            width: parent.width - 110
            wrapMode: Text.Wrap
            x: 14
            y: 10
        }
        Chip {
            anchors.right: parent.right
            anchors.rightMargin: 6
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Dismiss")

            onClicked: window.workspace.notice = ""
        }
    }
}
