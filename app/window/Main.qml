import QtQuick
import QtQuick.Controls.Basic
import Hearsay
import HearsayApp

ApplicationWindow {
    id: window

    required property ExportDialog exporter
    required property FileActions files
    required property FormDialog importer
    required property FormDialog nights
    required property FormDialog party
    required property PictureDialog pictures
    required property Preferences preferences
    required property FormDialog talks
    required property Workspace workspace

    color: Theme.panel
    // The screen also has to hold its frame, and a task bar of which it may not tell.
    height: Math.min(preferences.size("height", 1000), Screen.desktopAvailableHeight - 40, Screen.height - 84)
    minimumHeight: 460
    minimumWidth: 900
    title: workspace.document.title + (workspace.document.modified ? " •" : "") + " — Hearsay"
    visible: true
    width: Math.min(preferences.size("width", 1600), Screen.desktopAvailableWidth - 16, Screen.width - 16)

    menuBar: Menus {
        id: mainMenus

        bench: workbench
        exporter: window.exporter
        files: window.files
        importer: window.importer
        nights: window.nights
        party: window.party
        pictures: window.pictures
        preferences: window.preferences
        workspace: window.workspace

        onFindRequested: findBox.open()
        onProblemsRequested: problemList.open()
        onQuitRequested: window.close()
    }

    onClosing: request => {
        request.accepted = window.files.mayDiscard();
        window.preferences.setSize("width", window.width);
        window.preferences.setSize("height", window.height);
    }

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
    Workbench {
        id: workbench

        anchors.fill: parent
        preferences: window.preferences
        workspace: window.workspace
    }
    Connections {
        function onExportRequested(): void {
            window.exporter.open();
        }

        target: workbench.timeline
    }
    Welcome {
        files: window.files
        importer: window.importer
        visible: window.preferences.showsWelcome && workbench.hasScene && !window.workspace.play.active
        width: Math.min(400, workbench.scenePanel.width - 24)
        x: (workbench.scenePanel.width - width) / 2
        y: 78

        onDismissed: window.preferences.showsWelcome = false
    }
    Connections {
        function onReplaced(): void {
            window.preferences.showsWelcome = false;
        }

        target: window.workspace.document
    }
    Connections {
        function onCastImported(): void {
            window.preferences.showsWelcome = false;
        }

        target: window.workspace
    }
    NoticeBar {
        anchors.horizontalCenter: parent.horizontalCenter
        notice: window.workspace.notice
        y: 52
    }
    TrialBar {
        anchors.horizontalCenter: parent.horizontalCenter
        trial: window.workspace.trial
        y: workbench.timeline.y - height - 10
    }
    Remedies {
        anchors.fill: parent
        workspace: window.workspace
    }
    FindBox {
        id: findBox

        menus: mainMenus
        workspace: window.workspace
        x: window.width - width - 8
    }
    ProblemList {
        id: problemList

        workspace: window.workspace
        x: window.width - width - 120
    }
    FormPopup {
        dialog: window.importer
        width: 640
    }
    FormPopup {
        dialog: window.talks
        width: 520
    }
    FormPopup {
        dialog: window.exporter
        width: 420
    }
    FormPopup {
        dialog: window.nights
        width: 480
    }
    FormPopup {
        dialog: window.party
        width: 560
    }
    FormPopup {
        dialog: window.pictures
        width: 420

        onOpened: {
            if (window.pictures.cropping)
                cropper.forceActiveFocus();
        }

        Cropper {
            id: cropper

            Accessible.description: qsTr("The arrow keys move the circle, plus and minus resize it, and Enter keeps it")
            Accessible.name: qsTr("The part of the picture to keep")
            Accessible.role: Accessible.Canvas
            dialog: window.pictures
            height: 320
            objectName: "cropper"
            visible: window.pictures.cropping
            width: parent.width
        }
    }
    DropArea {
        id: dropArea

        anchors.fill: parent
        keys: ["text/uri-list"]

        onDropped: drop => {
            drop.accept(Qt.CopyAction);
            if (!window.pictures.drop(drop.urls, dropArea.mapToItem(null, drop.x, drop.y)))
                window.files.openDropped(drop.urls);
        }

        Card {
            anchors.horizontalCenter: parent.horizontalCenter
            border.color: Theme.accent
            height: 36
            visible: dropArea.containsDrag
            width: 560

            PlainLabel {
                anchors.centerIn: parent
                text: qsTr("Drop a file to open it, a portrait on somebody, or a map on the scene")
            }
        }
    }
}
