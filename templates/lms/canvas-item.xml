{% macro material(html) %}
<material><mattext texttype="text/html">{{ html }}</mattext></material>
{%- endmacro %}
{% macro picked(number) %}
<varequal respident="response1">{{ ident }}_{{ number }}</varequal>
{%- endmacro %}
{% macro earns() %}
<respcondition continue="No"><conditionvar>{{ caller() }}</conditionvar><setvar action="Set" varname="SCORE">100</setvar></respcondition>
{% endmacro %}
{% set is_single = item.kind == "multiple_choice_question" %}
<item ident="{{ ident }}" title="{{ title }}">
<itemmetadata><qtimetadata>
<qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>{{ item.kind }}</fieldentry></qtimetadatafield>
<qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>{{ points }}</fieldentry></qtimetadatafield>
<qtimetadatafield><fieldlabel>assessment_question_identifierref</fieldlabel><fieldentry>{{ ident }}_ref</fieldentry></qtimetadatafield>
</qtimetadata></itemmetadata>
<presentation>
{{ material(item.text) }}
{% if item.options %}
<response_lid ident="response1" rcardinality="{{ 'Single' if is_single else 'Multiple' }}"><render_choice>
{% for text, _, _ in item.options %}
<response_label ident="{{ ident }}_{{ loop.index }}">{{ material("<p>" + text + "</p>") }}</response_label>
{% endfor %}
</render_choice></response_lid>
{% elif item.ranges %}
<response_str ident="response1" rcardinality="Single"><render_fib fibtype="Decimal"><response_label ident="answer1"/></render_fib></response_str>
{% else %}
<response_str ident="response1" rcardinality="Single"><render_fib><response_label ident="answer1" rshuffle="No"/></render_fib></response_str>
{% endif %}
</presentation>
<resprocessing>
<outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
<respcondition continue="Yes"><conditionvar><other/></conditionvar><displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>
{% for _, _, feedback in item.options %}
{% if feedback %}
<respcondition continue="Yes"><conditionvar>{{ picked(loop.index) }}</conditionvar><displayfeedback feedbacktype="Response" linkrefid="{{ ident }}_{{ loop.index }}_fb"/></respcondition>
{% endif %}
{% endfor %}
{# Two bounds alone: beside an exact value, Canvas would take the margin from the upper one. #}
{% for low, high in item.ranges %}
{% call earns() %}<vargte respident="response1">{{ low }}</vargte><varlte respident="response1">{{ high }}</varlte>{% endcall %}
{% endfor %}
{% if is_single %}
{% for _, is_right, _ in item.options %}
{% set number = loop.index %}
{% if is_right %}{% call earns() %}{{ picked(number) }}{% endcall %}{% endif %}
{% endfor %}
{% elif item.options %}
{% call earns() %}<and>
{% for _, is_right, _ in item.options %}
{% if is_right %}{{ picked(loop.index) }}{% else %}<not>{{ picked(loop.index) }}</not>{% endif %}
{% endfor %}
</and>{% endcall %}
{% elif not item.ranges %}
<respcondition continue="No"><conditionvar><other/></conditionvar></respcondition>
{% endif %}
</resprocessing>
<itemfeedback ident="general_fb"><flow_mat>{{ material(feedback_html) }}</flow_mat></itemfeedback>
{% for _, _, feedback in item.options %}
{% if feedback %}
<itemfeedback ident="{{ ident }}_{{ loop.index }}_fb"><flow_mat>{{ material("<p>" + feedback + "</p>") }}</flow_mat></itemfeedback>
{% endif %}
{% endfor %}
</item>
