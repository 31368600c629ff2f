//! The values of the header's constants, for languages that cannot read C expressions.

use cbindgen::Bindings;
use cbindgen::ir::{ConstExpr, Constant, Literal, PrimitiveType, Type};

pub enum Value {
    Integer(i64),
    Float(f64),
}

pub fn value(bindings: &Bindings, constant: &Constant) -> Value {
    match (&constant.ty, &constant.value) {
        (Type::Primitive(PrimitiveType::Float | PrimitiveType::Double), Literal::Expr(text)) => {
            Value::Float(text.parse().expect("a float literal"))
        }
        (_, literal) => Value::Integer(integer(bindings, literal)),
    }
}

pub fn array_length(bindings: &Bindings, length: &ConstExpr) -> usize {
    let text = length.as_str();
    text.parse()
        .unwrap_or_else(|_| named(bindings, text) as usize)
}

fn named(bindings: &Bindings, name: &str) -> i64 {
    let mut constants = bindings.constants.iter();
    let constant = constants.find(|constant| constant.export_name == name);
    integer(bindings, &constant.expect("a constant of the header").value)
}

fn integer(bindings: &Bindings, literal: &Literal) -> i64 {
    let of = |literal| integer(bindings, literal);
    match literal {
        Literal::Expr(text) => text
            .trim_end_matches(['u', 'l'])
            .parse()
            .expect("an integer literal"),
        Literal::Path { name, .. } => named(bindings, name),
        Literal::PostfixUnaryOp { op: "-", value } => -of(value),
        Literal::BinOp {
            left,
            op: "|",
            right,
        } => of(left) | of(right),
        Literal::BinOp {
            left,
            op: "<<",
            right,
        } => of(left) << of(right),
        other => panic!("write this constant as a plain number: {other:?}"),
    }
}
