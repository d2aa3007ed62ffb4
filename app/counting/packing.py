"""Storing chosen lanes of a vector side by side: the one operation that differs by processor.

Each function emits LLVM IR that writes the chosen lanes, in order, from `address` on. It may
overwrite a whole vector's worth of memory.
"""

# Numba's extension API has no annotations.
# mypy: allow-untyped-calls

import struct
from collections.abc import Callable

from llvmlite import ir
from numba.core import cgutils

Packer = Callable[[ir.IRBuilder, ir.Value, ir.Value, ir.Value], None]


def for_target(triple: str, features: str) -> tuple[int, Packer]:
    """The number of lanes and the way to pack them that suit a processor."""
    if "+avx512f" in features:
        return 16, avx512
    if "+avx2" in features:
        return 8, avx2
    if triple.startswith(("aarch64-", "arm64-")):
        return 4, neon
    return 4, portable


def avx512(builder: ir.IRBuilder, address: ir.Value, vector: ir.Value, chosen: ir.Value) -> None:
    packed = _call(builder, "llvm.experimental.vector.compress.v16i32", vector, chosen, vector)
    builder.store(packed, address, align=4)


def avx2(builder: ir.IRBuilder, address: ir.Value, vector: ir.Value, chosen: ir.Value) -> None:
    order = _look_up_order(builder, chosen, vector.type, lambda lane: struct.pack("<I", lane))
    builder.store(_call(builder, "llvm.x86.avx2.permd", vector, order), address, align=4)


def neon(builder: ir.IRBuilder, address: ir.Value, vector: ir.Value, chosen: ir.Value) -> None:
    octets = ir.VectorType(ir.IntType(8), 16)  # NEON moves bytes, four to a lane.
    order = _look_up_order(builder, chosen, octets, lambda lane: bytes(range(16))[4 * lane :][:4])
    packed = _call(builder, "llvm.aarch64.neon.tbl1.v16i8", builder.bitcast(vector, octets), order)
    builder.store(builder.bitcast(packed, vector.type), address, align=4)


def portable(builder: ir.IRBuilder, address: ir.Value, vector: ir.Value, chosen: ir.Value) -> None:
    """Write every lane, and step past the chosen ones, so that there is no branch to predict."""
    word = builder.bitcast(address, vector.type.element.as_pointer())
    for lane in map(cgutils.int32_t, range(vector.type.count)):
        builder.store(builder.extract_element(vector, lane), word)
        step = builder.zext(builder.extract_element(chosen, lane), cgutils.intp_t)
        word = builder.gep(word, [step])


def _look_up_order(
    builder: ir.IRBuilder, chosen: ir.Value, kind: ir.Type, encode: Callable[[int], bytes]
) -> ir.Value:
    """The shuffle that brings the chosen lanes to the front, from a table of all choices."""
    width = chosen.type.count
    table = builder.module.globals.get("lane_orders")
    if table is None:
        orders = bytearray().join(
            encode(lane)
            for choice in range(1 << width)
            for lane in sorted(range(width), key=lambda lane: not choice >> lane & 1)
        )
        table = cgutils.global_constant(builder, "lane_orders", cgutils.make_bytearray(orders))
        table.align = 4 * width
    choice = builder.zext(builder.bitcast(chosen, ir.IntType(width)), cgutils.intp_t)
    return builder.load(builder.gep(builder.bitcast(table, kind.as_pointer()), [choice]))


def _call(builder: ir.IRBuilder, name: str, *args: ir.Value) -> ir.Value:
    kind = ir.FunctionType(args[0].type, [arg.type for arg in args])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), args)
