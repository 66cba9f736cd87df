#include "formats/updating/FieldMerger.h"

namespace hearsay::updating {
namespace {

using Json = FieldMerger::Json;

bool isSetOfIds(const std::string& name)
{
    return name == "groups" || name == "rivals" || name == "allies" || name == "knownTo" || name == "wrongs";
}

bool holdsItem(const Json& list, const Json& item)
{
    return std::find(list.begin(), list.end(), item) != list.end();
}

std::set<std::string> keysOfEither(const Json& one, const Json& other)
{
    std::set<std::string> keys;
    for (const Json* side : {&one, &other}) {
        for (const auto& field : side->items())
            keys.insert(field.key());
    }
    return keys;
}

/// Whoever either side takes for a child is one.
bool yieldsAtFirst(const std::string& name, const Json& ours, const Json& theirs)
{
    return name == "age" && theirs.is_number() && (!ours.is_number() || (theirs < adultAge && theirs < ours));
}

} // namespace

bool FieldMerger::isWithdrawn(const std::string& name, const Json& value, const Entry& entry)
{
    const std::string text = value.dump();
    const bool wasSaid = m_before.has({entry.key, name, text});
    if (wasSaid && entry.isPartial)
        m_after.add({entry.key, name, text});
    return wasSaid && !entry.isPartial;
}

bool FieldMerger::mergeItems(Json& ours, const std::string& name, const Json& items, const Entry& entry)
{
    const Json former = ours.value(name, Json::array());
    Json list = Json::array();
    for (const Json& item : former) {
        if (holdsItem(items, item) || !isWithdrawn(name, item, entry))
            list.push_back(item);
    }
    for (const Json& item : items) {
        m_after.add({entry.key, name, item.dump()});
        if (!m_before.has({entry.key, name, item.dump()}) && !holdsItem(list, item))
            list.push_back(item);
    }
    if (list == former)
        return false;
    ours[name] = std::move(list);
    return true;
}

bool FieldMerger::mergeValue(Json& ours, const std::string& name, const Json& value, const Entry& entry)
{
    const auto own = ours.find(name);
    if (value.is_null())
        return isWithdrawn(name, *own, entry) && ours.erase(name) > 0;
    const std::string text = value.dump();
    m_after.add({entry.key, name, text});
    if (m_before.has({entry.key, name, text}) || (own != ours.end() && *own == value))
        return false;
    if (own != ours.end() && !entry.isKnown && !yieldsAtFirst(name, *own, value))
        return false;
    if (own != ours.end() && name != "graph" && *own != unknownAge && !m_before.has({entry.key, name, own->dump()}))
        overruled.push_back(name);
    ours[name] = value;
    return true;
}

bool FieldMerger::mergeTraits(Json& ours, const Json& traits, const Entry& entry)
{
    const Entry within{entry.key + " traits", entry.isKnown, entry.isPartial};
    Json merged = ours.value("traits", Json::object());
    bool isChanged = false;
    for (const std::string& name : keysOfEither(merged, traits))
        isChanged = mergeValue(merged, name, traits.value(name, Json()), within) || isChanged;
    ours["traits"] = std::move(merged);
    return isChanged;
}

std::set<std::string> FieldMerger::merge(Json& ours, const Json& theirs, const Entry& entry)
{
    std::set<std::string> changed;
    for (const std::string& name : keysOfEither(ours, theirs)) {
        if (name == "id" || name == "from" || name == "to" || name == "kind")
            continue;
        if (name == "traits"   ? mergeTraits(ours, theirs.value(name, Json::object()), entry)
            : isSetOfIds(name) ? mergeItems(ours, name, theirs.value(name, Json::array()), entry)
                               : mergeValue(ours, name, theirs.value(name, Json()), entry))
            changed.insert(name);
    }
    return changed;
}

} // namespace hearsay::updating
