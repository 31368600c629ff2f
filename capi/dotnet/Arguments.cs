using System;
using System.Runtime.CompilerServices;

namespace Dxpack
{
    /// <summary>The checks that run before native code does.</summary>
    internal static unsafe class Arguments
    {
        internal static long SizeOf<T>(T[] array, [CallerArgumentExpression(nameof(array))] string name = "")
            where T : unmanaged => (array ?? throw new ArgumentNullException(name)).LongLength * sizeof(T);

#if !NETSTANDARD2_0
        internal static long SizeOf<T>(ReadOnlySpan<T> span) where T : unmanaged => (long)span.Length * sizeof(T);
#endif

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal static nuint Size(long value, [CallerArgumentExpression(nameof(value))] string name = "") =>
            (ulong)value <= (sizeof(nuint) == 4 ? int.MaxValue : (ulong)long.MaxValue) ? (nuint)value : throw OutOfRange(value, name);

        internal static uint Unsigned(int value, [CallerArgumentExpression(nameof(value))] string name = "") =>
            value >= 0 ? (uint)value : throw OutOfRange(value, name);

        /// <summary>The need is a double so that products of sizes cannot wrap.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal static void Require(long size, double needed, string name)
        {
            if (needed > size) throw TooShort(size, needed, name);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal static void RequireNoFlip(bool flip)
        {
            if (flip) throw new ArgumentException("Flip is for images, and a run has no rows.", "options");
        }

        private static Exception OutOfRange(long value, string name) =>
            new ArgumentOutOfRangeException(name, $"{value} is negative, or too large for this process.");

        private static Exception TooShort(long size, double needed, string name) =>
            new ArgumentException($"The buffer has {size} bytes, and needs {needed:F0}.", name);
    }
}

#if !NET
namespace System.Runtime.CompilerServices
{
    [AttributeUsage(AttributeTargets.Parameter)]
    internal sealed class CallerArgumentExpressionAttribute(string parameterName) : Attribute
    {
        public string ParameterName { get; } = parameterName;
    }

    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class OverloadResolutionPriorityAttribute(int priority) : Attribute
    {
        public int Priority { get; } = priority;
    }
}
#endif
