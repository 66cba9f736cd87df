#include "society/Canon.h"

namespace hearsay {

Canon::Canon(Scenario written) : m_written(std::move(written)), m_words(m_written)
{
    for (const Secret& secret : m_written.secrets) {
        m_secrets.emplace(secret.id, &secret);
        for (const std::string& person : secret.about)
            m_secretsAbout[person].push_back(&secret);
    }
    for (const Relationship& tie : std::as_const(m_written.relationships)) {
        if (!tie.fixed && !tie.knownTo)
            continue;
        m_specialTies.insert({{tie.from, tie.to, tie.kind}, &tie});
        if (!m_written.isOneWay(tie.kind))
            m_specialTies.insert({{tie.to, tie.from, tie.kind}, &tie});
    }
}

const Secret* Canon::secretCalled(std::string_view id) const
{
    const auto found = m_secrets.find(id);
    return found == m_secrets.end() ? nullptr : found->second;
}

std::span<const Secret* const> Canon::secretsAbout(const std::string& person) const
{
    const auto found = m_secretsAbout.find(person);
    return found == m_secretsAbout.end() ? std::span<const Secret* const>() : found->second;
}

const Relationship* Canon::specialTie(std::string_view from, std::string_view to, std::string_view kind) const
{
    const auto found = m_specialTies.find({from, to, kind});
    return found == m_specialTies.end() ? nullptr : found->second;
}

} // namespace hearsay
