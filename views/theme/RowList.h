#pragma once

#include <QAbstractListModel>
#include <QColor>
#include <QtQml/qqmlregistration.h>
#include <algorithm>
#include <ranges>

namespace hearsay {

/// What a line of any list in the window shows.
struct ListRow {
    QString title;
    QString detail;
    QString note;
    int verdict = -1;
    QColor tint = Qt::transparent;
    QString key; ///< What choosing the row leads to.
    bool isMarked = false;
    bool isStarred = false;
    qreal time = 0;
    QStringList faces; ///< The ids of those whose faces it shows.

    bool operator==(const ListRow&) const = default;
};

/// A list whose rows can be set as a whole. Those that keep their keys keep their items, and so their focus.
class SteadyList : public QAbstractListModel {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    SteadyList();

    [[nodiscard]] virtual int count() const = 0;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count(); }

signals:
    void countChanged();

protected:
    /// Removes and inserts until `rows` has the keys of `wanted`. `make(i)` gives a row for `wanted[i]`.
    void matchKeys(auto& rows, const auto& wanted, const auto& keyOf, const auto& make)
    {
        QHash<QString, int> toCome;
        for (const auto& row : wanted)
            ++toCome[row.key];
        const auto wantedCount = static_cast<int>(wanted.size());
        for (int at = 0; at < wantedCount || at < count();) {
            int end = at;
            while (end < count() && toCome.value(keyOf(rows[end])) == 0)
                ++end;
            if (end > at) {
                beginRemoveRows({}, at, end - 1);
                rows.erase(rows.begin() + at, rows.begin() + end);
                endRemoveRows();
                continue;
            }
            std::remove_reference_t<decltype(rows)> fresh;
            for (; end < wantedCount && (at == count() || wanted[end].key != keyOf(rows[at])); ++end) {
                fresh.push_back(make(end));
                --toCome[wanted[end].key];
            }
            if (end > at) {
                beginInsertRows({}, at, end - 1);
                rows.insert(rows.begin() + at, std::move_iterator(fresh.begin()), std::move_iterator(fresh.end()));
                endInsertRows();
            } else {
                --toCome[wanted[end++].key];
            }
            at = end;
        }
    }
};

/// Gives QML each field of a `ListRow` as a typed role.
class RowModel : public hearsay::SteadyList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its owner makes it")

public:
    [[nodiscard]] virtual ListRow rowAt(int index) const = 0;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;
};

class RowList : public RowModel {
public:
    void setRows(std::vector<ListRow> rows);

    [[nodiscard]] int count() const override { return static_cast<int>(m_rows.size()); }
    [[nodiscard]] ListRow rowAt(int index) const override { return m_rows[index]; }

private:
    std::vector<ListRow> m_rows;
};

} // namespace hearsay
