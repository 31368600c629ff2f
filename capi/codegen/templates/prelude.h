
// The packed vectors name their fields in anonymous structs, which C99 and C++ lack.
#ifdef __GNUC__
#define DXPACK_EXTENSION __extension__
#else
#define DXPACK_EXTENSION
#endif
#ifdef _MSC_VER
#pragma warning(push)
#pragma warning(disable : 4201 4214)
#endif
