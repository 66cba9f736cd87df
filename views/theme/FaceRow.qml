import QtQuick
import Hearsay

Mark {
    property real size: 26

    implicitHeight: size
    implicitWidth: size * (0.2 + 0.8 * count)
    visible: count > 0
}
