<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is Spotless's job. These rules are about meaning. -->
<module name="Checker">
  <module name="FileLength">
    <property name="max" value="300"/>
  </module>
  <module name="RegexpSingleline">
    <property name="format" value="[^\x00-\x7F]"/>
    <property name="message" value="Non-ASCII source breaks javac where encodings differ. Use ASCII."/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="ConstantName"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="FinalClass"/>
    <module name="HideUtilityClassConstructor"/>
    <module name="MatchXpath">
      <property name="query" value="//*[self::SL or self::SR or self::BSR][
          (PLUS or MINUS or STAR or DIV or MOD or SL or SR or BSR) and not(LPAREN)
          or (parent::BAND or parent::BOR or parent::BXOR or parent::LT or parent::LE
              or parent::GT or parent::GE or parent::EQUAL or parent::NOT_EQUAL)
            and not(preceding-sibling::*[1][self::LPAREN])]"/>
      <message key="matchxpath.match" value="Put brackets round a shift that is mixed with other arithmetic."/>
    </module>
    <module name="MethodLength">
      <property name="max" value="60"/>
    </module>
    <module name="MethodName"/>
    <module name="MissingJavadocType"/>
    <module name="MissingSwitchDefault"/>
    <module name="NeedBraces"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="StringLiteralEquality"/>
    <module name="SuppressWarnings">
      <property name="format" value="unchecked|rawtypes"/>
    </module>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
  </module>
</module>
