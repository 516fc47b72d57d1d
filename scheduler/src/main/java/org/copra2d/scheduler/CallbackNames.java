package org.copra2d.scheduler;

import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.SerializedLambda;

/** Names callbacks for people. */
final class CallbackNames {
    private static final String LAMBDA = "lambda$";

    private CallbackNames() {}

    static boolean isLambda(SerializedLambda form) {
        return form.getImplMethodName().contains(LAMBDA);
    }

    /** Names an instance of an ordinary class by its {@code toString()}, unless that is {@code Object}'s. */
    static String of(Object callback) {
        String text = Faults.describe(callback);
        return text.startsWith(callback.getClass().getName() + "@")
                ? callback.getClass().getName()
                : text;
    }

    /** Goes by the receiver's class, since a method that is inherited or overridden is still the receiver's. */
    static String ofMethod(SerializedLambda form) {
        boolean bound = form.getCapturedArgCount() > 0 && form.getImplMethodKind() != MethodHandleInfo.REF_invokeStatic;
        Class<?> receiver = bound ? form.getCapturedArg(0).getClass() : null;
        String type;
        if (receiver == null || receiver.isSynthetic()) {
            type = withoutPackage(form.getImplClass());
        } else {
            type = receiver.isAnonymousClass() ? withoutPackage(receiver.getName()) : receiver.getSimpleName();
        }
        return type + "::" + form.getImplMethodName().replace("<init>", "new");
    }

    /** Reads a class file, so the result is worth keeping. Javac calls a lambda's body lambda$method$hash$count. */
    static String ofLambda(SerializedLambda form, Class<?> lambdaClass) {
        String body = form.getImplMethodName();
        int start = body.startsWith(LAMBDA) ? LAMBDA.length() : 0;
        int end = body.indexOf('$', start);
        String method = body.substring(start, end < 0 ? body.length() : end);
        int line = LineFinder.firstLine(lambdaClass, form.getImplClass(), body);
        return "lambda in " + withoutPackage(form.getImplClass()) + "." + method + (line > 0 ? ":" + line : "");
    }

    /** Returns a class's own name, or for an anonymous or a hidden one that of the class round it. */
    static String stableName(String type) {
        int hidden = type.indexOf("$$");
        String name = "";
        for (String part :
                withoutPackage(hidden < 0 ? type : type.substring(0, hidden)).split("\\$", -1)) {
            int digits = 0;
            while (digits < part.length() && Character.isDigit(part.charAt(digits))) {
                digits++;
            }
            name = digits < part.length() ? part.substring(digits) : name;
        }
        return name;
    }

    private static String withoutPackage(String type) {
        return type.substring(Math.max(type.lastIndexOf('/'), type.lastIndexOf('.')) + 1);
    }
}
