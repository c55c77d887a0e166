package dev.gatewright.internal.compile;

import dev.gatewright.facts.FactType;
import dev.gatewright.facts.Field;
import dev.gatewright.facts.Field.Kind;
import dev.gatewright.internal.pack.Export;
import dev.gatewright.internal.pack.Format1;
import dev.gatewright.internal.pack.InputSpec;
import dev.gatewright.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.drools.drl.ast.descr.EnumDeclarationDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.TypeDeclarationDescr;
import org.drools.drl.ast.descr.TypeFieldDescr;

/** A gate's {@code declare} types: conclusions, and the {@code @input} types that JSON can carry. */
final class Declarations {
    private static final String SEQ = "seq";
    private static final List<String> RESERVED_FIELDS = List.of("type", "ref", "meta", "class");
    private static final List<String> BOXES = List.of("Integer", "Long", "Double", "Boolean");
    private static final Map<String, Kind> KINDS = new TreeMap<>(Map.ofEntries(
            Map.entry("String", Kind.TEXT),
            Map.entry("int", Kind.WHOLE),
            Map.entry("Integer", Kind.WHOLE),
            Map.entry("long", Kind.WHOLE),
            Map.entry("Long", Kind.WHOLE),
            Map.entry("double", Kind.NUMBER),
            Map.entry("Double", Kind.NUMBER),
            Map.entry("boolean", Kind.FLAG),
            Map.entry("Boolean", Kind.FLAG),
            Map.entry("Instant", Kind.TIME),
            Map.entry("List", Kind.TEXTS)));

    private final List<InputSpec> inputs = new ArrayList<>();
    private final List<Export> exports = new ArrayList<>();

    List<InputSpec> inputs() {
        return inputs;
    }

    List<Export> exports() {
        return exports;
    }

    /** As {@code name: Type}, where {@code spelling} rewrites the type. */
    static List<String> fieldsOf(TypeDeclarationDescr type, UnaryOperator<String> spelling) {
        return type.getFields().values().stream()
                .map(field -> field.getFieldName() + ": "
                        + spelling.apply(field.getPattern().getObjectType()))
                .toList();
    }

    static List<String> constantsOf(EnumDeclarationDescr constants) {
        return constants.getLiterals().stream()
                .map(literal -> literal.getName())
                .toList();
    }

    /** Checks every declaration of a file, and notes the exported and the {@code @input} ones. */
    void read(RuleFile file) {
        for (TypeDeclarationDescr type : file.descr().getTypeDeclarations()) {
            Annotations annotations = new Annotations(
                    file,
                    type,
                    file.currentFormat() ? List.of("input", "about", "exported", "open") : List.of("input", "about"));
            boolean input = annotations.has("input");
            if (takenNames(file).anyMatch(type.getTypeName()::equalsIgnoreCase)) {
                throw file.error(type, "`" + type.getTypeName() + "` is a fact type already", "choose another name");
            }
            if (type.getSuperTypeName() != null || type.isTrait()) {
                throw file.error(type, "a declared type cannot extend another", "give it a field of that type");
            }
            if (input) {
                inputs.add(input(file, type, annotations.text("about").orElse("")));
            } else {
                type.getFields().values().forEach(field -> new Annotations(file, field, List.of("key")));
                export(type, annotations);
            }
            type.getFields().values().forEach(field -> refuseKeyword(file, field));
            annotations.remove("input", "about", "exported", "open");
        }
        if (file.currentFormat()) {
            file.descr().getEnumDeclarations().forEach(constants -> export(file, constants));
        }
    }

    private static void refuseKeyword(RuleFile file, TypeFieldDescr field) {
        if (SourceVersion.isKeyword(field.getFieldName())) {
            throw file.error(field, "`" + field.getFieldName() + "` is a word of Java", "give the field another name");
        }
    }

    /** A gate of format 1 keeps a type whose name a built-in fact type has taken since. */
    private static Stream<String> takenNames(RuleFile file) {
        return file.currentFormat()
                ? FactType.builtIn().stream().map(FactType::javaName)
                : Format1.TERMS.factTypes().stream();
    }

    private void export(TypeDeclarationDescr type, Annotations annotations) {
        if (annotations.has("exported") || annotations.has("open")) {
            Export.Kind kind = annotations.has("open") ? Export.Kind.OPEN_CONCLUSION : Export.Kind.CONCLUSION;
            add(kind, type.getTypeName(), fieldsOf(type, UnaryOperator.identity()), annotations);
        }
    }

    private void export(RuleFile file, EnumDeclarationDescr constants) {
        Annotations annotations = new Annotations(file, constants, List.of("about", "exported"));
        if (annotations.has("exported")) {
            add(Export.Kind.CONSTANTS, constants.getTypeName(), constantsOf(constants), annotations);
        }
        annotations.remove("about", "exported");
    }

    private void add(Export.Kind kind, String name, List<String> members, Annotations annotations) {
        exports.add(
                new Export(kind, name, members, "", annotations.text("about").orElse("")));
    }

    private static InputSpec input(RuleFile file, TypeDeclarationDescr type, String about) {
        String name = Spelling.snake(type.getTypeName());
        if (!Spelling.camel("_" + name).equals(type.getTypeName())) {
            throw file.error(type, "an @input type is named in CamelCase", "call it " + Spelling.camel("_" + name));
        }
        List<Field> fields = new ArrayList<>();
        List<Field> key = new ArrayList<>();
        for (TypeFieldDescr declared : type.getFields().values()) {
            Annotations annotations = new Annotations(file, declared, List.of("key", "optional", "about"));
            if (!declared.getFieldName().equals(SEQ)) {
                Field field = field(file, declared, annotations);
                fields.add(field);
                if (annotations.has("key")) {
                    key.add(field);
                }
            }
            annotations.remove("key", "optional", "about");
        }
        TypeFieldDescr seq = new TypeFieldDescr(SEQ, new PatternDescr("long"));
        seq.setIndex(type.getFields().size());
        type.addField(seq);
        return new InputSpec(file.file().gate(), type.getFullTypeName(), FactType.custom(name, about, fields, key));
    }

    private static Field field(RuleFile file, TypeFieldDescr declared, Annotations annotations) {
        String name = Spelling.snake(declared.getFieldName());
        if (RESERVED_FIELDS.contains(name)) {
            throw file.error(declared, "every fact has `" + name + "` already", "choose another name");
        }
        if (!Spelling.camel(name).equals(declared.getFieldName())) {
            String fix = "call it `" + Spelling.camel(name) + "`, which JSON can spell `" + name + "`";
            throw file.error(declared, "a field of an @input type is named in camelCase", fix);
        }
        String javaType = declared.getPattern().getObjectType().replaceAll("^java\\.\\w+\\.|<String>$", "");
        Kind kind = KINDS.get(javaType);
        if (kind == null) {
            String problem = "JSON cannot carry a field of type " + Spelling.quote(javaType);
            throw file.error(declared, problem, Spelling.suggest(javaType, KINDS.keySet()));
        }
        boolean primitive = Character.isLowerCase(javaType.charAt(0));
        if (primitive && annotations.has("optional") && declared.getInitExpr() == null) {
            throw file.error(
                    declared,
                    "a field of type `" + javaType + "` cannot be absent, so rules would see 0 or false",
                    "give it a default with `=`, or make it one of: " + String.join(", ", BOXES));
        }
        Field field = Field.of(
                name,
                name.equals("path") && kind == Kind.TEXT ? Kind.PATH : kind,
                annotations.text("about").orElse(""));
        boolean optional = annotations.has("optional") || BOXES.contains(javaType) || declared.getInitExpr() != null;
        return optional ? field.optional() : field;
    }
}
