import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiBehavior;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiCompatibilityChange;
import japicmp.model.JApiCompatibilityChangeType;
import japicmp.model.JApiConstructor;
import japicmp.model.JApiMethod;
import japicmp.model.JApiParameter;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javassist.CtClass;

/**
 * Lists what would break a program, compiled or in source, that was written against the modules in one folder and is
 * given those in another. Only the packages that the old modules export count. It exits with 1 if there is anything.
 */
public final class CompareApi {
    /** Their Javadoc says that only the engine implements them, so, like sealed ones, they may gain methods. */
    private static final Set<String> CLOSED = Set.of(
            "org.copra2d.action.ActionTarget",
            "org.copra2d.action.Flippable",
            "org.copra2d.event.Listener",
            "org.copra2d.input.Input",
            "org.copra2d.input.Listeners",
            "org.copra2d.render.Canvas",
            "org.copra2d.render.Font",
            "org.copra2d.render.ReleasePool",
            "org.copra2d.render.Texture",
            "org.copra2d.scene.Transition$Stage");

    private static final Set<JApiCompatibilityChangeType> MORE_TO_IMPLEMENT = Set.of(
            JApiCompatibilityChangeType.METHOD_ADDED_TO_INTERFACE,
            JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_TO_CLASS,
            JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_IN_SUPERCLASS,
            JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE);

    private final Map<String, ModuleReference> before;
    private final Map<String, ModuleReference> after;
    private final Set<String> breaks = new TreeSet<>();

    private CompareApi(Path before, Path after) {
        this.before = modulesIn(before);
        this.after = modulesIn(after);
    }

    public static void main(String[] args) {
        CompareApi comparison = new CompareApi(Path.of(args[0]), Path.of(args[1]));
        comparison.before.keySet().stream().sorted().forEach(comparison::compareModule);
        comparison.breaks.forEach(line -> System.out.println("BREAK " + line));
        System.exit(comparison.breaks.isEmpty() ? 0 : 1);
    }

    private void compareModule(String name) {
        if (!after.containsKey(name)) {
            breaks.add(name + ": the module is gone");
            return;
        }
        Set<String> promised = exports(before.get(name));
        promised.stream()
                .filter(exported -> !exports(after.get(name)).contains(exported))
                .forEach(exported -> breaks.add(exported + ": no longer exported by " + name));
        List<JApiClass> types = new JarArchiveComparator(options())
                .compare(archive(before.get(name)), archive(after.get(name))).stream()
                        .filter(type -> type.getOldClass()
                                .filter(old -> promised.contains(old.getPackageName()))
                                .isPresent())
                        .toList();
        types.forEach(this::compareType);
        System.out.println(name + ": compared " + types.size() + " types in " + promised.size() + " packages");
    }

    private void compareType(JApiClass type) {
        String name = type.getFullyQualifiedName();
        boolean wasSealed = isSealed(type.getOldClass());
        if (!wasSealed && isSealed(type.getNewClass()) && !type.getOldClass().orElseThrow().isEnum()) {
            breaks.add(name + ": now sealed");
        }
        boolean closed = wasSealed || CLOSED.contains(name);
        note(name, type, closed);
        note(name, type.getSuperclass(), closed);
        type.getInterfaces().forEach(each -> note(name + " as " + each.getFullyQualifiedName(), each, closed));
        type.getFields().forEach(field -> note(name + "." + field.getName(), field, closed));
        for (JApiConstructor constructor : type.getConstructors()) {
            String what = "new " + name + parameters(constructor);
            note(what, constructor, closed);
            constructor.getParameters().forEach(parameter -> note(what, parameter, closed));
        }
        for (JApiMethod method : type.getMethods()) {
            String what = name + "." + method.getName() + parameters(method);
            note(what, method, closed);
            note(what, method.getReturnType(), closed);
            method.getParameters().forEach(parameter -> note(what, parameter, closed));
        }
    }

    private void note(String what, JApiCompatibility part, boolean closed) {
        for (JApiCompatibilityChange change : part.getCompatibilityChanges()) {
            boolean compatible = change.isBinaryCompatible() && change.isSourceCompatible();
            if (!compatible && !(closed && MORE_TO_IMPLEMENT.contains(change.getType()))) {
                breaks.add(what + ": " + change.getType() + (change.isBinaryCompatible() ? " (source)" : " (binary)"));
            }
        }
    }

    private JarArchiveComparatorOptions options() {
        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        options.setAccessModifier(AccessModifier.PROTECTED);
        options.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
        options.setOldClassPath(classPath(before));
        options.setNewClassPath(classPath(after));
        options.getIgnoreMissingClasses()
                .setIgnoreMissingClassRegularExpression(List.of(Pattern.compile("(?!org\\.copra2d\\.).*")));
        return options;
    }

    private static boolean isSealed(Optional<CtClass> type) {
        return type.map(each -> each.getClassFile2().getAttribute("PermittedSubclasses"))
                .isPresent();
    }

    private static String parameters(JApiBehavior behavior) {
        return behavior.getParameters().stream().map(JApiParameter::getType).collect(Collectors.joining(", ", "(", ")"));
    }

    private static Map<String, ModuleReference> modulesIn(Path folder) {
        Set<ModuleReference> modules = ModuleFinder.of(folder).findAll();
        if (modules.isEmpty()) {
            throw new IllegalArgumentException("There is no module in " + folder);
        }
        return modules.stream().collect(Collectors.toMap(each -> each.descriptor().name(), each -> each));
    }

    private static Set<String> exports(ModuleReference module) {
        return module.descriptor().exports().stream()
                .filter(exported -> !exported.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .collect(Collectors.toSet());
    }

    private static List<String> classPath(Map<String, ModuleReference> modules) {
        return modules.values().stream().map(each -> jar(each).toString()).toList();
    }

    private static JApiCmpArchive archive(ModuleReference module) {
        return new JApiCmpArchive(jar(module).toFile(), "0");
    }

    private static Path jar(ModuleReference module) {
        return Path.of(module.location().orElseThrow());
    }
}
