using System;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using static Dxpack.Arguments;
using static Dxpack.Native;

namespace Dxpack;

/// <summary>Arrays of values by attribute name, for one pass over a vertex buffer. It can be used again and again.</summary>
public sealed unsafe class VertexArrays : IEnumerable<KeyValuePair<string, Array>>
{
    internal readonly List<Entry> Entries = [];

    /// <summary>Adds the array of an attribute such as "NORMAL": numbers or vectors, with a row for each vertex.</summary>
    public void Add<TValue>(string name, TValue[] values, CodecOptions options = default) where TValue : unmanaged
    {
        if (Entries.Count == DXPACK_MAX_ELEMENTS) throw new InvalidOperationException($"A layout has at most {Entries.Count} elements.");
        Entries.Add(new(name, values, SizeOf(values), Values.Of<TValue>(), options));
    }

    /// <inheritdoc/>
    public IEnumerator<KeyValuePair<string, Array>> GetEnumerator()
    {
        foreach (var entry in Entries) yield return new(entry.Name, entry.Array);
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    /// <summary>Fills in all but the attributes' arrays.</summary>
    internal void Describe(DxpackAttribute* attributes, byte* names)
    {
        foreach (var entry in Entries)
        {
            *attributes++ = new() { Name = Terminate(names, VertexBuffers.NameSize, entry.Name, "name"), ValueType = entry.Values.Id, Options = entry.NativeOptions };
            names += VertexBuffers.NameSize;
        }
    }

    /// <summary>Fills in the bytes of a row of each array, and gives the stride of their slot.</summary>
    internal long Measure(VertexLayout layout, long* rowSizes)
    {
        if (Entries.Count == 0) throw new ArgumentException("There are no arrays.", "arrays");
        var position = 0;
        foreach (var entry in Entries)
        {
            position = layout.PositionOf(entry.Name);
            *rowSizes++ = layout.RowSize(position, entry.Values, entry.Options);
        }
        return layout.StrideAt(position);
    }

    /// <summary>The number of vertices of a job, checked against the buffer and every array.</summary>
    internal long CountFor(uint operation, long* rowSizes, long stride, long size, long? count)
    {
        var (total, decodes) = (count, operation == DXPACK_VERTICES_DECODE);
        foreach (var entry in Entries)
        {
            var rowSize = *rowSizes++;
            if (!decodes && count is null && rowSize != 0)
            {
                var rows = default(Placement).CountIn(entry.Size, rowSize, entry.Name);
                if ((total ??= rows) != rows) throw new ArgumentException($"{entry.Name} has {rows} rows, and the arrays before it have {total}.", "arrays");
            }
            total = VertexBuffers.CountIn(stride, size, total, decodes ? "source" : "destination");
            Require(entry.Size, (double)total * rowSize, entry.Name);
        }
        return total.GetValueOrDefault();
    }

    internal bool AreLike(Entry[] others)
    {
        var same = Entries.Count == others.Length;
        for (var at = 0; same && at < others.Length; at++) same = Entries[at].IsLike(others[at]);
        return same;
    }

    internal DxpackBuffer Pin(int at, GCHandle* pins)
    {
        pins[at] = GCHandle.Alloc(Entries[at].Array, GCHandleType.Pinned);
        return new() { Data = (void*)pins[at].AddrOfPinnedObject(), Size = Size(Entries[at].Size) };
    }

    internal static void Unpin(GCHandle* pins, int length)
    {
        for (var at = 0; at < length && pins[at].IsAllocated; at++) pins[at].Free();
    }

    internal sealed class Entry(string name, Array array, long size, Values values, CodecOptions options)
    {
        internal readonly string Name = name;
        internal readonly Array Array = array;
        internal readonly long Size = size;
        internal readonly Values Values = values;
        internal readonly CodecOptions Options = options;
        internal readonly DxpackOptions NativeOptions = options.ToNative(values);

        internal bool IsLike(Entry other)
        {
            if (this == other) return true;
            var (own, theirs) = (NativeOptions, other.NativeOptions);
            for (var at = 0; at < sizeof(DxpackOptions) / sizeof(uint); at++)
                if (((uint*)&own)[at] != ((uint*)&theirs)[at]) return false;
            return Values.Id == other.Values.Id && string.Equals(Name, other.Name, StringComparison.OrdinalIgnoreCase);
        }
    }
}
