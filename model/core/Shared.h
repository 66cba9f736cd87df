#pragma once

#include <memory>
#include <optional>

namespace hearsay {

/// Not inline, so that `extern template` has it compiled once for a large type.
template <typename T>
std::shared_ptr<T> sharedCopyOf(const T& value)
{
    return std::make_shared<T>(value);
}

/// An optional value that copies share until one of them is written to. One that has been written to is open:
/// references into it may be about, so a copy of it gets a value of its own, which it shares from then on.
template <typename T>
class Shared {
public:
    Shared() = default;
    Shared(std::nullopt_t) {}
    Shared(T value) : m_value(std::make_shared<T>(std::move(value))), m_isOpen(true) {}
    Shared(const Shared& other) : m_value(other.m_isOpen && other ? sharedCopyOf(*other) : other.m_value) {}
    Shared(Shared&&) noexcept = default;
    Shared& operator=(const Shared& other) { return *this = Shared(other); }
    Shared& operator=(Shared&&) noexcept = default;
    ~Shared() = default;

    explicit operator bool() const { return m_value != nullptr; }
    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }

    T& edit()
    {
        if (!m_isOpen) {
            m_former = m_value;
            m_value = sharedCopyOf(*m_former);
            m_isOpen = true;
        }
        return *m_value;
    }

    T& emplace() { return (*this = T()).edit(); }
    void reset() { *this = {}; }

    /// The caller promises to write through no reference that it has had so far.
    void close()
    {
        m_isOpen = false;
        m_former.reset();
    }
    [[nodiscard]] bool isOpen() const { return m_isOpen; }
    [[nodiscard]] bool isSharedWith(const Shared& other) const { return m_value == other.m_value; }

    bool operator==(const Shared& other) const { return isSharedWith(other) || (*this && other && **this == *other); }

private:
    std::shared_ptr<T> m_value;
    std::shared_ptr<const T> m_former; ///< Kept for any reference that was taken before it was opened.
    bool m_isOpen = false;
};

} // namespace hearsay
