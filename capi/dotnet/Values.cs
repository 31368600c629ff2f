using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using static Dxpack.Native;

namespace Dxpack;

/// <summary>
/// A type of unpacked values: a number, or a struct of numbers of one type. Looking at the fields
/// lets in the caller's own vectors.
/// </summary>
internal readonly struct Values
{
    private static readonly Dictionary<Type, (uint Id, int Size)> Numbers = new()
    {
        [typeof(float)] = (DXPACK_FLOAT32, 4), [typeof(double)] = (DXPACK_FLOAT64, 8),
        [typeof(byte)] = (DXPACK_UINT8, 1), [typeof(sbyte)] = (DXPACK_INT8, 1),
        [typeof(ushort)] = (DXPACK_UINT16, 2), [typeof(short)] = (DXPACK_INT16, 2),
        [typeof(uint)] = (DXPACK_UINT32, 4), [typeof(int)] = (DXPACK_INT32, 4),
        [typeof(ulong)] = (DXPACK_UINT64, 8), [typeof(long)] = (DXPACK_INT64, 8),
#if NET
        [typeof(Half)] = (DXPACK_FLOAT16, 2),
#endif
    };

    // These are known by name, since trimming can hide a struct's fields from reflection.
    private static readonly HashSet<string?> FloatVectors =
    [
        "System.Numerics.Vector2", "System.Numerics.Vector3", "System.Numerics.Vector4", "System.Numerics.Quaternion",
        "UnityEngine.Vector2", "UnityEngine.Vector3", "UnityEngine.Vector4", "UnityEngine.Quaternion", "UnityEngine.Color",
        "Unity.Mathematics.float2", "Unity.Mathematics.float3", "Unity.Mathematics.float4",
    ];

    private Values(Type type, int size)
    {
        var leaves = Leaves(type).Distinct().ToArray();
        if (leaves.Length != 1 || !Numbers.TryGetValue(leaves[0], out var number)) return;
        if (typeof(IPackedVector).IsAssignableFrom(type) || size > 4 * number.Size) return;
        (Id, NumberSize, Count) = (number.Id, number.Size, size / number.Size);
    }

    /// <summary>DXPACK_FLOAT32 or one of its kin.</summary>
    internal uint Id { get; }

    internal int NumberSize { get; }

    /// <summary>Numbers in one item.</summary>
    internal int Count { get; }

    internal static Values Of<T>() where T : unmanaged => Cache<T>.Value.Count != 0 ? Cache<T>.Value : throw Unusable(typeof(T));

    /// <summary>Like <see cref="Of"/>, but all zeros for a type that cannot hold values.</summary>
    internal static Values Find<T>() where T : unmanaged => Cache<T>.Value;

    internal static void RequireFloats<T>() where T : unmanaged
    {
        if (Of<T>().Id != DXPACK_FLOAT32) throw new ArgumentException($"{typeof(T)} is not made of floats.");
    }

    private static Exception Unusable(Type type) =>
        new ArgumentException($"{type} cannot hold unpacked values. Use a number, or a struct of up to four numbers of one type.");

    private static IEnumerable<Type> Leaves(Type type) => type.IsPrimitive || Numbers.ContainsKey(type)
        ? [type]
        : FloatVectors.Contains(type.FullName) ? [typeof(float)]
        : type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic).SelectMany(field => Leaves(field.FieldType));

    private static unsafe class Cache<T> where T : unmanaged
    {
        internal static readonly Values Value = new(typeof(T), sizeof(T));
    }
}
