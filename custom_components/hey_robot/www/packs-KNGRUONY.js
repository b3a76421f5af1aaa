import{a as V}from"./chunk-HOABAI3E.js";import{b as L}from"./chunk-5EA3WBZQ.js";import{B,C as O,U as $,a as l,b as R,d as o,e as r,h as S,i as d,j,k as b,m as i,o as C,q as k,r as _,s as A,t as N,u as y,v as x,y as P}from"./chunk-RHHQJPDW.js";var M=R(".halves{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(20em,100%),1fr));gap:.75em 1.2em}textarea{resize:vertical}input[type=file]{padding:0;min-height:0;border-radius:0;box-shadow:none}::file-selector-button{min-height:2.75em;margin-inline-end:.6em;padding:.4em .9em;border:2px solid var(--line);border-radius:.8em;background:none;color:inherit;font:inherit;font-weight:700}.draft{padding:.8em;border-radius:.8em;background:var(--table)}.draft .row{align-items:end}.theme{flex:1 1 16em}.words,.lines{max-height:13em;overflow-y:auto}.words{gap:.3em}.words li{padding:.2em .6em;border-radius:.6em;background:var(--cream);color:var(--night)}.lines{gap:.4em;font-size:.9em}.lines b{display:block}.plain{background:var(--table);color:inherit}");var v=class extends y{constructor(){super(...arguments);this.language="en";this.models=[];this.robot="";this.waiting=!1}async firstUpdated(){let e=await this.attempt(this.session.send("get_setup"));this.models=e?.robots.filter(({kind:t})=>t==="model")??[],this.robot=(this.models.find(({id:t})=>t===e?.defaults.robot)??this.models[0])?.id??""}render(){let{models:e,waiting:t}=this;return this.hidden=!e.length,o`<form class="stack draft" @submit=${A(({theme:s=""})=>this.draft(s))}>
<div class="row">
<label class="theme">${i("pack_theme")}<input name="theme" required autocomplete="off" maxlength=${$.question} placeholder=${i("pack_theme_example")} /></label>
${e.length>1?L(i("robot"),e,this.robot,s=>this.robot=s):r}
<button ?disabled=${t}>${i("pack_draft")}</button>
</div>
${t?o`<p role="status">${i("pack_drafting")}</p>`:_(this.error)}
</form>`}async draft(e){let{robot:t,language:s}=this;this.waiting=!0;let a=await this.attempt(this.session.send("draft_pack",{robot:t,theme:e,language:s}));this.waiting=!1,a&&this.dispatchEvent(new CustomEvent("drafted",{detail:{theme:e,text:a.text}}))}};v.styles=[x,M],l([S()],v.prototype,"language",2),l([d()],v.prototype,"models",2),l([d()],v.prototype,"robot",2),l([d()],v.prototype,"waiting",2),v=l([k("hey-robot-pack-draft")],v);var I=0,T=(c,h)=>o`<ul class="row words" tabindex="0" aria-label=${i("words",{n:h})}>
${c.map(({word:e,points:t,hint:s})=>o`<li title=${s??r}>${e} <b>${t}</b></li>`)}
${h>c.length?o`<li>+ ${h-c.length}</li>`:r}
</ul>`,H=(c,h,e)=>e.length?o`<ul class="note stack lines ${h}" tabindex="0" aria-label=${c}>
${e.map(({line:t,text:s,message:a})=>o`<li>${t?o`<b>${i("pack_line",{line:t,text:s})}</b>`:r}${a}</li>`)}
</ul>`:r,F=({cards:c,size:h,problems:e,passed_over:t})=>o`<b role="status">${i("words",{n:h})}</b>
${c.length?T(c,h):r}
${H(i("pack_left_out"),"bad",e)}
${H(i("pack_passed_over"),"plain",t)}`;var W=250,z=c=>new Promise((h,e)=>{let t=new FileReader;t.onload=()=>h(String(t.result).split("base64,")[1]??""),t.onerror=()=>e(t.error),t.readAsDataURL(c)}),g=class extends y{constructor(){super(...arguments);this.pack="";this.languages=[];this.name="";this.text="";this.language=b;this.popup=r;this.latest=0;this.closePopup=()=>{this.popup=r}}async firstUpdated(){if(!this.pack)return;this.name=this.pack;let e=await this.attempt(this.session.send("get_pack_text",{pack:this.pack}));e&&(this.language=e.language??"",this.fill(e.text,e.column??void 0),this.scrollIntoView(),this.find("textarea")?.focus({preventScroll:!0}))}render(){let{preview:e,pack:t}=this,s=e?.language??this.language,n=(e?.language?[s]:[...new Set([...this.languages,s,""])]).map(p=>({id:p,name:p?C(p):i("pack_any_language")}));return o`<div class="box stack">
<h2>${t?i("edit_named",{name:t}):i("new_pack")}</h2>
<hey-robot-pack-draft .session=${this.session} .language=${s||b} @drafted=${this.addDraft}></hey-robot-pack-draft>
<form class="stack" @submit=${A(()=>this.save(this.name===t))}>
<div class="halves">
<label>${i("pack_name")}<input required autocomplete="off" maxlength=${$.name} .value=${this.name} @input=${p=>this.name=N(p)} /></label>
${L(i("language"),n,s,p=>this.language=p)}
<div class="stack">
<label>${i("pack_words")}<textarea rows="9" required wrap="off" aria-describedby="format" .value=${this.text} @input=${this.typed}></textarea></label>
<small id="format">${i("pack_format")}</small>
<label>${i("pack_file")}<input type="file" accept=".csv,.tsv,.txt,text/*" @change=${this.load} /></label>
</div>
<div class="stack">${e?[this.columnChoice(e),F(e)]:r}</div>
</div>
${_(this.error)}
<div class="row">
<button class="primary">${i("save")}</button>
${t?o`<button type="button" @click=${()=>this.dispatchEvent(new Event("cancelled"))}>${i("cancel")}</button>`:r}
</div>
</form>
${this.popup}
</div>`}columnChoice({columns:e,column:t}){if(!e.length)return r;let s=[...e.map(({number:a,name:n})=>({id:String(a),name:`${a}: ${n}`})),{id:String(I),name:i("pack_all_columns")}];return L(i("pack_column"),s,String(t),a=>this.fill(this.text,Number(a)))}typed(e){this.text=N(e),clearTimeout(this.pause),this.pause=setTimeout(()=>this.fill(this.text,this.column),W)}addDraft({detail:e}){this.name||=e.theme.split(/[:,]/)[0]?.replaceAll("/"," ").slice(0,$.name)??"",this.fill(`${this.text.trimEnd()}
${e.text}`.trimStart(),this.column)}async load(e){let t=e.target,[s]=t.files??[];if(!s)return;let a=z(s.slice(0,$.pack_bytes+1)),n=await this.attempt(a.then(p=>this.session.send("read_pack_file",{file:p})));t.value="",n&&(this.name||=s.name.replace(/\.\w+$/,"").slice(0,$.name),this.fill(n.text))}async fill(e,t){this.text=e,this.column=t;let s=++this.latest,a=()=>this.session.send("preview_pack",{text:this.sendable,column:t,viewer_language:b}),n=e.trim()?await this.attempt(a()):void 0;s===this.latest&&(this.preview=n,t!==void 0&&n&&!n.columns.length&&this.fill(e))}get sendable(){return this.text.slice(0,$.pack_bytes+1)}async save(e){let{name:t,preview:s}=this,a=this.column??(s?.columns.length?s.column:void 0),n={name:t,text:this.sendable,language:this.language||void 0,column:a,replace:e};try{this.error="",await this.session.send("save_pack",n),this.dispatchEvent(new CustomEvent("saved",{detail:t}))}catch(p){let{message:m,cause:u}=p;u!=="pack_exists"?this.error=m:this.popup=O(m,i("pack_replace"),()=>this.save(!0),this.closePopup)}}};g.styles=[x,M],l([S()],g.prototype,"pack",2),l([S({attribute:!1})],g.prototype,"languages",2),l([d()],g.prototype,"name",2),l([d()],g.prototype,"text",2),l([d()],g.prototype,"language",2),l([d()],g.prototype,"preview",2),l([d()],g.prototype,"popup",2),g=l([k("hey-robot-pack-editor")],g);var G=2e3,f=class extends y{constructor(){super(...arguments);this.shelf={packs:[],problems:[]};this.popup=r;this.editing={pack:""};this.saved="";this.closePopup=()=>{this.popup=r}}firstUpdated(){this.refresh()}get isAdmin(){return this.session.viewer.role==="admin"}render(){let{packs:e,problems:t}=this.shelf,[s=b]=document.documentElement.lang.split("-"),a=[...new Set([b,s,...e.map(m=>m.language)])],n=e.filter(m=>m.own),p=m=>o`<ul class="tiles">${m.map(u=>this.tile(u))}</ul>`;return o`<div class="stack page">
<h2>${i("own_packs")}</h2>
${n.length?p(n):o`<p>${i("no_own_packs")}</p>`}
${this.saved?o`<p class="note" role="status">${i("pack_saved",{name:this.saved})}</p>`:r}
${t.length?o`<ul class="note bad stack" aria-label=${i("problems")}>
${t.map(({file:m,line:u,message:w})=>o`<li><b>${u?i("file_line",{file:m,line:u}):m}</b>${w}</li>`)}
</ul>`:r}
${_(this.error)}
${this.isAdmin?j(this.editing,this.editor(a)):r}
<h2>${i("built_in_packs")}</h2>
${a.map(m=>{let u=e.filter(w=>!w.own&&w.language===m);return u.length?o`<details ?open=${m===b}><summary>${C(m)}</summary>${p(u)}</details>`:r})}
${this.popup}
</div>`}tile(e){let{id:t,name:s,size:a,own:n}=e,p=()=>{let u=()=>this.refresh(this.session.send("delete_pack",{pack:t}));this.popup=O(i("delete_confirm",{name:s}),i("delete"),u,this.closePopup)},m=[P("edit",i("edit_named",{name:s}),()=>this.edit(t)),P("trash",i("delete_named",{name:s}),p)];return o`<li class="box row spread">
<button class="open grow" @click=${()=>this.show(e)}>${s}<small>${i("words",{n:a})}</small></button>
${n&&this.isAdmin?m:r}
</li>`}editor(e){let t=async({detail:s})=>{this.edit(""),await this.refresh(),this.saved=s,this.scrollIntoView()};return o`<hey-robot-pack-editor .session=${this.session} .pack=${this.editing.pack} .languages=${e}
@saved=${t} @cancelled=${()=>this.edit("")}></hey-robot-pack-editor>`}edit(e){this.saved="",this.editing={pack:e}}async show({id:e,name:t,size:s,own:a}){let n=await this.attempt(this.session.send("get_pack",{pack:e,limit:G}));if(!n)return;let p=o`<div class="row"><button @click=${()=>this.download(e)}>${i("download")}</button></div>`;this.popup=B(t,[a&&this.isAdmin?p:r,T(n.cards,s)],this.closePopup)}async download(e){let t=await this.attempt(this.session.send("get_pack_text",{pack:e}));if(!t)return;let{text:s,column:a,language:n}=t,m=Object.entries({column:a===I?"all":a,language:n}).flatMap(([w,q])=>q?`# ${w}: ${q}
`:[]),u=new Blob(["\uFEFF",s.trimEnd(),`
`,...m],{type:"text/csv"});Object.assign(document.createElement("a"),{href:URL.createObjectURL(u),download:`${e}.csv`}).click()}async refresh(e=this.session.send("get_packs")){this.saved="",this.shelf=await this.attempt(e)??this.shelf}};f.styles=[x,V],l([d()],f.prototype,"shelf",2),l([d()],f.prototype,"popup",2),l([d()],f.prototype,"editing",2),l([d()],f.prototype,"saved",2),f=l([k("hey-robot-packs")],f);export{f as Packs};
