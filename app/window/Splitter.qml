import QtQuick
import QtQuick.Controls.Basic

SplitView {
    handle: Item {
        implicitHeight: 7
        implicitWidth: 7
    }
}
