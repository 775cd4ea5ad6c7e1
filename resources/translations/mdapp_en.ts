<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Dance</name>
    <message numerus="yes">
        <source>Start area of {colour}. %n witches are waiting.</source>
        <translation>
            <numerusform>Start area of {colour}. %n witch is waiting.</numerusform>
            <numerusform>Start area of {colour}. %n witches are waiting.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DanceTruth</name>
    <message numerus="yes">
        <source>Unseen for %n turns</source>
        <translation>
            <numerusform>Unseen for %n turn</numerusform>
            <numerusform>Unseen for %n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Magnets</name>
    <message numerus="yes">
        <source>%n stones fewer</source>
        <translation>
            <numerusform>%n stone fewer</numerusform>
            <numerusform>%n stones fewer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stones laid</source>
        <translation>
            <numerusform>%n stone laid</numerusform>
            <numerusform>%n stones laid</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stones left</source>
        <translation>
            <numerusform>%n stone left</numerusform>
            <numerusform>%n stones left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} picks up %n stones.</source>
        <translation>
            <numerusform>{name} picks up %n stone.</numerusform>
            <numerusform>{name} picks up %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} had to pick up %n stones.</source>
        <translation>
            <numerusform>{name} had to pick up %n stone.</numerusform>
            <numerusform>{name} had to pick up %n stones.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Waz</name>
    <message numerus="yes">
        <source>%n sets still fit: a guess is worth the risk now.</source>
        <translation>
            <numerusform>%n set still fits: a guess is worth the risk now.</numerusform>
            <numerusform>%n sets still fit: a guess is worth the risk now.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sets still fit: a guess is not worth the Master&apos;s 2 points.</source>
        <translation>
            <numerusform>%n set still fits: a guess is not worth the Master&apos;s 2 points.</numerusform>
            <numerusform>%n sets still fit: a guess is not worth the Master&apos;s 2 points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazSetup</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazTable</name>
    <message numerus="yes">
        <source>{name} scores %n points and now has {total}.</source>
        <translation>
            <numerusform>{name} scores %n point and now has {total}.</numerusform>
            <numerusform>{name} scores %n points and now has {total}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WazTruth</name>
    <message numerus="yes">
        <source>%n sets fit</source>
        <translation>
            <numerusform>%n set fits</numerusform>
            <numerusform>%n sets fit</numerusform>
        </translation>
    </message>
</context>
</TS>
