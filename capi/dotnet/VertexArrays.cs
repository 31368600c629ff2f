using System;
using System.Collections;
using System.Collections.Generic;

namespace Dxpack;

/// <summary>Arrays of values by attribute name, for one pass over a vertex buffer. It can be used again and again.</summary>
public sealed class VertexArrays : IEnumerable<KeyValuePair<string, Array>>
{
    internal readonly List<(string Name, Array Array, long Size, Values Values, CodecOptions Options)> Entries = [];

    /// <summary>Adds the array of an attribute such as "NORMAL": numbers or vectors, with a row for each vertex.</summary>
    public void Add<TValue>(string name, TValue[] values, CodecOptions options = default) where TValue : unmanaged
    {
        if (Entries.Count == Native.DXPACK_MAX_ELEMENTS) throw new InvalidOperationException($"A layout has at most {Entries.Count} elements.");
        Entries.Add((name, values, Arguments.SizeOf(values), Values.Of<TValue>(), options));
    }

    /// <inheritdoc/>
    public IEnumerator<KeyValuePair<string, Array>> GetEnumerator()
    {
        foreach (var entry in Entries) yield return new(entry.Name, entry.Array);
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
