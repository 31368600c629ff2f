
// The rest of the library, as dxpack.h declares it.
@NAMES@
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)

// What the functions below throw: the status, and the text of dxpack_last_error.
class DxpackError : public std::runtime_error {
public:
    DxpackError(int32_t status, const char* text) : std::runtime_error(text), status_(status) {}
    int32_t status() const noexcept { return status_; }

private:
    int32_t status_;
};

// Arguments convert to these by themselves.
namespace dxpack_args {

// A contiguous container, an array, {pointer, number of items}, or {void pointer, number of bytes}.
template <class Void>
struct Bytes {
    Void* data;
    size_t size;
    Bytes(Void* start, size_t bytes) : data(start), size(bytes) {}
    template <class T, size_t item_size = sizeof(typename std::enable_if<!std::is_void<T>::value, T>::type)>
    Bytes(T* start, size_t count) : data(start), size(count > SIZE_MAX / item_size ? SIZE_MAX : count * item_size) {}
    template <class T, size_t N>
    Bytes(T (&array)[N]) : Bytes(&array[0], N) {}
    template <class Items, class = decltype(std::declval<Items&>().data())>
    Bytes(Items&& items) : Bytes(items.data(), items.size()) {}
};

// The same for items of one type.
template <class T>
struct Span {
    T* data;
    size_t size;
    Span() : data(nullptr), size(0) {}
    Span(T* start, size_t count) : data(start), size(count) {}
    template <size_t N>
    Span(T (&array)[N]) : data(array), size(N) {}
    template <class Items, class = decltype(std::declval<Items&>().data())>
    Span(Items&& items) : data(items.data()), size(items.size()) {}
    // A list in braces lasts until the end of the call that it is written in.
    Span(std::initializer_list<typename std::remove_const<T>::type> items) : Span(items.begin(), items.size()) {}
    size_t bytes() const { return Bytes<const void>(data, size).size; }
};

template <class T>
constexpr uint32_t value_type() {
    static_assert(std::is_arithmetic<T>::value && sizeof(T) <= 8, "pass numbers, structs or arrays of up to four, or {void pointer, bytes, value type}");
    return std::is_floating_point<T>::value ? (sizeof(T) == 4 ? DXPACK_FLOAT32 : DXPACK_FLOAT64)
           : sizeof(T) == 1                 ? (std::is_signed<T>::value ? DXPACK_INT8 : DXPACK_UINT8)
           : sizeof(T) == 2                 ? (std::is_signed<T>::value ? DXPACK_INT16 : DXPACK_UINT16)
           : sizeof(T) == 4                 ? (std::is_signed<T>::value ? DXPACK_INT32 : DXPACK_UINT32)
                                            : (std::is_signed<T>::value ? DXPACK_INT64 : DXPACK_UINT64);
}

// The numbers in an item, and how many channels they make, or 0 if the item does not say.
// The narrow members of a packed vector are codes, so only structs such as XMFLOAT4 and XMINT2 count.
template <class T>
struct Item {
    using Members = dxpack_calls::MembersOf<T>;
    static constexpr size_t size = sizeof(typename Members::Number);
    static constexpr uint32_t channels = size >= 4 && size * Members::count == sizeof(T) ? Members::count : 0;
    using Number = typename std::conditional<channels != 0, typename Members::Number, T>::type;
};
template <class T, size_t N>
struct Item<T[N]> {
    using Number = typename Item<T>::Number;
    static constexpr uint32_t channels = std::is_arithmetic<T>::value && N <= 4 ? N : Item<T>::channels;
};
template <class T, size_t N>
struct Item<std::array<T, N>> : Item<T[N]> {};
template <class T>
using ItemOf = Item<typename std::remove_cv<T>::type>;

// The same for numbers or vectors of them, whose type it passes on, or {void pointer, number of bytes, value type}.
template <class Void>
struct Values : Bytes<Void> {
    uint32_t type, channels;
    Values(Void* start, size_t bytes, uint32_t given_type) : Bytes<Void>(start, bytes), type(given_type), channels(0) {}
    template <class T>
    Values(T* start, size_t count)
        : Bytes<Void>(start, count), type(value_type<typename ItemOf<T>::Number>()), channels(ItemOf<T>::channels) {}
    template <class T, size_t N>
    Values(T (&array)[N]) : Values(&array[0], N) {}
    template <class Items, class = decltype(std::declval<Items&>().data())>
    Values(Items&& items) : Values(items.data(), items.size()) {}
};

// The caller's options, with as many channels as an item of the values has. They last for the call.
template <class Options>
const Options* with_channels(const Options* given, uint32_t channels, Options&& options = Options()) {
    if (!channels) return given;
    if (given) options = *given;
    if (options.channels && options.channels != channels)
        throw DxpackError(DXPACK_ERROR_INVALID_ARGUMENT, "the options ask for other channels than an item of the values has; pass {pointer to a number, count}");
    options.channels = channels;
    return &options;
}

// 16 floats: an array, a struct such as XMFLOAT4X4 or D3DMATRIX, or a pointer to the first.
struct Matrix {
    const float* data;
    template <class T, typename std::enable_if<std::is_same<typename ItemOf<T>::Number, float>::value && sizeof(T) == 64, int>::type = 0>
    Matrix(const T& floats) : data(reinterpret_cast<const float*>(&floats)) {}
    template <class T, typename std::enable_if<std::is_same<decltype(T::_44), float>::value && sizeof(T) == 64, long>::type = 0>
    Matrix(const T& matrix) : data(reinterpret_cast<const float*>(&matrix)) {}
    template <class T, typename std::enable_if<std::is_pointer<T>::value, char>::type = 0>
    Matrix(const T& pointer) : data(pointer) {}
};

// A 64-bit number that C takes by pointer: the number, that pointer, or nullptr where dxpack.h allows it.
struct Optional64 {
    uint64_t value;
    bool is_given;
    template <class T, class = typename std::enable_if<std::is_integral<T>::value>::type>
    Optional64(T number) : value(static_cast<uint64_t>(number)), is_given(true) {}
    Optional64(const uint64_t* pointer) : value(pointer ? *pointer : 0), is_given(pointer != nullptr) {}
    Optional64(std::nullptr_t) : value(0), is_given(false) {}
    const uint64_t* get() const { return is_given ? &value : nullptr; }
};

// A struct, a pointer, or nullptr where dxpack.h allows it.
template <class T>
struct In {
    const T* data;
    In(const T& value) : data(&value) {}
    In(const T* pointer) : data(pointer) {}
    In(std::nullptr_t) : data(nullptr) {}
};

// A C string or a std::string.
struct Text {
    const char* data;
    Text(const char* text) : data(text) {}
    Text(const std::string& text) : data(text.c_str()) {}
};

inline void require(int32_t status) {
    if (status == DXPACK_OK) return;
    char text[DXPACK_TEXT_SIZE];
    c::dxpack_last_error(text, sizeof text);
    throw DxpackError(status, text);
}

// Calls `fill(dst, capacity, &count)` with more and more room, until some is left over.
template <class T, class Fill>
std::vector<T> collect(Fill fill) {
    for (std::vector<T> items(64);; items.resize(items.size() * 8)) {
        uint32_t count = 0;
        const int32_t status = fill(items.data(), items.size(), &count);
        if (status == DXPACK_ERROR_BUFFER_TOO_SMALL) continue;
        require(status);
        if (count == items.size()) continue;
        items.resize(count);
        return items;
    }
}

template <class Fill>
std::string collect_text(Fill fill) {
    std::vector<char> text(DXPACK_TEXT_SIZE);
    uint32_t count = 0;
    int32_t status = fill(text.data(), text.size(), &count);
    if (status == DXPACK_ERROR_BUFFER_TOO_SMALL) {
        require(fill(nullptr, 0, &count));
        text.resize(count);
        status = fill(text.data(), text.size(), &count);
    }
    require(status);
    return text.data();
}

// The one owner of a handle.
template <class Handle, int32_t(DXPACK_CDECL* destroy)(Handle*)>
class Owner {
public:
    Owner(Owner&& other) noexcept : handle_(other.handle_) { other.handle_ = nullptr; }
    Owner& operator=(Owner&& other) noexcept {
        Owner taken(std::move(other));
        std::swap(handle_, taken.handle_);
        return *this;
    }
    // For the functions of dxpack.h. It is null if this is empty.
    const Handle* get() const noexcept { return handle_; }
    explicit operator bool() const noexcept { return handle_ != nullptr; }

protected:
    Owner() = default;
    ~Owner() { destroy(handle_); }
    Handle* handle_ = nullptr;
};

}  // namespace dxpack_args

// Each dxpack_* function without its prefix. Buffers bring their lengths, values bring their type,
// a result is returned, and a failure is thrown.
@WRAPPERS@
#endif  // exceptions
