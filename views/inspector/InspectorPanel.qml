import QtQuick
import QtQuick.Controls.Basic
import Hearsay

Flickable {
    id: panel

    readonly property Item focused: Window.activeFocusItem
    required property Workspace workspace

    Accessible.name: qsTr("Inspector")
    Accessible.role: Accessible.Pane
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    contentHeight: lines.height + 24
    flickableDirection: Flickable.VerticalFlick
    objectName: "inspector"

    ScrollBar.vertical: ScrollBar {
        policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
    }

    onContentHeightChanged: returnToBounds()
    // Tabbing must not lead out of sight.
    onFocusedChanged: {
        if (!focused || !lines.activeFocus || focused.height > 60)
            return;
        const top = focused.mapToItem(contentItem, 0, 0).y;
        contentY = Math.max(0, top + focused.height + 8 - height, Math.min(contentY, top - 8));
    }

    FormView {
        id: lines

        width: panel.width - 28
        x: 14
        y: 10

        form: Inspector {
            workspace: panel.workspace

            onSubjectChanged: panel.contentY = 0
        }
    }
}
